id: database/unfinished-transaction
title: A path neither commits nor rolls back the transaction
reason: The transaction stays open with its locks and its connection, and its writes are lost or land with someone else's.
fix: Roll back on every way out, in a `defer` or a handler straight after the begin, and commit on success.
severity: major
category: storage
confidence: 0.85
check: release
matchers:
  - language: go
    mentions: '\.Begin(Tx|x|Txx)?\('
    acquire: '\.Begin(Tx|x|Txx)?\('
    release: '^@\.(Commit|Rollback)\('
  - language: python
    mentions: '\.begin\(\)|BEGIN|start_transaction'
    acquire: '(conn|session|db|cnx)\w*\.(begin|start_transaction)\(\)|\.execute\(.(BEGIN|STARTTRANSACTION)'
    release: '\.(commit|rollback)\(|\.execute\(.(COMMIT|ROLLBACK|END)'
    holder: receiver
  - language: python
    mentions: '\.begin(_nested)?\(\)'
    acquire: '(conn|session)\w*\.begin(_nested)?\(\)'
    release: '\.(commit|rollback)\('
  - language: javascript
    mentions: 'BEGIN|[''"`]begin|START TRANSACTION|(begin|start)Transaction\('
    acquire: '\.(query|exec|execute|run)\(.(BEGIN|begin|STARTTRANSACTION)|\.(begin|start)Transaction\(\)'
    release: '\.(commit|rollback|abort)(Transaction)?\(|\.(query|exec|execute|run)\(.(COMMIT|ROLLBACK|END|commit|rollback)'
    holder: receiver
    exceptions: true
  - language: javascript
    mentions: 'await [\w.]+\.transaction\(\)'
    acquire: '\.transaction\(\)'
    release: '^@\.(commit|rollback)\('
    exceptions: true
  - language: java
    mentions: 'setAutoCommit\(\s*false|\.begin(Transaction)?\(\)'
    acquire: '\.setAutoCommit\(false\)|([tT]ransaction(\(\))?|[tT]x)\.begin\(\)|[sS]ession\.beginTransaction\(\)'
    release: '\.(commit|rollback)\(\)|^@\.setAutoCommit\((?!false)'
    holder: receiver
  - language: java
    mentions: '\.beginTransaction\(\)'
    acquire: '[sS]ession\.beginTransaction\(\)'
    release: '\.(commit|rollback)\(\)'
---
failing:
  go:
    - |
      func purge(db *sql.DB) error {
      	tx, err := db.Begin()
      	if err != nil {
      		return err
      	}
      	if err := deleteAll(tx); err != nil {
      		return err
      	}
      	return tx.Commit()
      }
  python:
    - |
      def purge(conn, ids):
          conn.execute("BEGIN")
          if not ids:
              return
          conn.commit()
  javascript:
    - |
      async function purge(client) {
        await client.query("BEGIN");
        await client.query("DELETE FROM sessions");
        await client.query("COMMIT");
      }
  java:
    - |
      class Db {
        void purge(Connection c) throws SQLException {
          c.setAutoCommit(false);
          try { deleteAll(c); c.commit(); } catch (SQLException e) { log.warn("failed", e); }
        }
      }
passing:
  go:
    - |
      func purge(db *sql.DB) (err error) {
      	tx, err := db.Begin()
      	if err != nil {
      		return err
      	}
      	defer func() {
      		if err != nil {
      			tx.Rollback()
      		}
      	}()
      	if err = deleteAll(tx); err != nil {
      		return err
      	}
      	return tx.Commit()
      }
  python:
    - |
      def purge(conn):
          with conn.begin():
              conn.execute(DELETE_ALL)
  javascript:
    - |
      async function purge(client) {
        try {
          await client.query("BEGIN");
          await client.query("DELETE FROM sessions");
          await client.query("COMMIT");
        } catch (error) {
          await client.query("ROLLBACK");
          throw error;
        }
      }
  java:
    - |
      class Db {
        void purge(Connection c) throws SQLException {
          c.setAutoCommit(false);
          try { deleteAll(c); c.commit(); } catch (SQLException e) { c.rollback(); throw e; }
        }
      }
