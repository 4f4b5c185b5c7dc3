id: database/unclosed-cursor
title: Rows, a cursor or a statement are not closed on every path
reason: An open result or statement holds memory on the server and may keep its connection from being used again.
fix: Tie the close to the scope, with `defer`, `with` or try-with-resources.
severity: major
category: resource
confidence: 0.85
check: release
matchers:
  - language: go
    mentions: '\.Query(x|Context|xContext)?\('
    acquire: '\.Queryx?(Context)?\((?!\))'
    release: '^@\.Close\('
    confirm: '^@\.(Next|Close)\(|\b(db|DB|tx)\.Query'
    exhausted: '^@\.Next\(\)$'
  - language: go
    mentions: '\.Prepare(Context)?\('
    acquire: '\b(db|DB)\.Prepare(Context)?\('
    release: '^@\.Close\('
  - language: python
    mentions: '\.cursor\('
    acquire: '\.cursor\('
    release: '^@\.close\('
    closed_with_receiver: true
    # Most drivers close a cursor when the last reference to it goes.
    confidence: 0.6
  - language: java
    mentions: '\.(prepareStatement|createStatement|prepareCall|executeQuery)\('
    acquire: '\.(prepareStatement|createStatement|prepareCall|executeQuery)\('
    release: '^@\.(close|closeOnCompletion)\('
    through: '^executeQuery$'
    closed_with_receiver: true
---
failing:
  go:
    - |
      func any(db *sql.DB) bool {
      	rows, err := db.Query("SELECT 1 FROM users")
      	if err != nil {
      		return false
      	}
      	return rows.Next()
      }
  python:
    - |
      def count(conn):
          cur = conn.cursor()
          cur.execute("SELECT count(*) FROM users")
          return cur.fetchone()
  java:
    - |
      class Db {
        void purge(Connection c) throws SQLException {
          Statement s = c.createStatement();
          s.execute("DELETE FROM sessions");
        }
      }
passing:
  go:
    - |
      func count(db *sql.DB) (n int) {
      	rows, err := db.Query("SELECT 1 FROM users")
      	if err != nil {
      		return 0
      	}
      	for rows.Next() {
      		n++
      	}
      	return n
      }
  python:
    - |
      def count(conn):
          with conn.cursor() as cur:
              cur.execute("SELECT count(*) FROM users")
  java:
    - |
      class Db {
        boolean any(Connection c) throws SQLException {
          try (Statement s = c.createStatement()) {
            ResultSet rows = s.executeQuery("SELECT 1 FROM users");
            return rows.next();
          }
        }
      }
