id: database/unclosed-connection
title: A database connection is not released on every path
reason: Each call that misses the release keeps a connection, until the pool or the server has none left.
fix: Tie the release to the scope, with `defer`, `with`, try-with-resources or `finally`.
severity: major
category: resource
confidence: 0.85
check: release
matchers:
  - language: go
    mentions: 'sqlx?\.(Open|Connect)|pgx\.Connect|\.(Conn|Acquire)\('
    acquire: '^(sqlx?\.(Open|Connect)|pgx\.Connect)\(|\b(db|DB)\.Conn\(|[pP]ool\.Acquire\('
    release: '^@\.(Close|Release|Hijack)\('
  - language: python
    mentions: '\.connect\(|getconn\(|get_connection\(|pool\.acquire\('
    acquire: '^(sqlite3|aiosqlite|psycopg2?|pymysql|MySQLdb|mysql\.connector|pyodbc|asyncpg|oracledb|cx_Oracle|duckdb)\.connect\(|engine\.connect\(|[pP]ool\.(getconn|get_connection|acquire)\('
    release: '^@\.(close|release)\('
    through: '^cursor$'
    borrowers: '^(pd|pandas)\.read_sql\w*\('
  - language: javascript
    mentions: '\.(connect|getConnection|createConnection)\('
    acquire: '[pP]ool(\(\))?\.(connect|getConnection)\(\)|^mysql2?\.createConnection\('
    release: '^@\.(release|end|close|destroy)\('
    confirm: '^@\.(query|execute|release)[(<]'
    exceptions: true
  - language: java
    mentions: '\.getConnection\('
    acquire: '(DriverManager|[dD]ataSource(\(\))?|\bds|[pP]ool)\.getConnection\('
    release: '^@\.close\('
    through: '^(prepareStatement|createStatement)$'
    exceptions: true
---
failing:
  go:
    - |
      func ping(dsn string) error {
      	db, err := sql.Open("postgres", dsn)
      	if err != nil {
      		return err
      	}
      	return db.Ping()
      }
  python:
    - |
      def count(path):
          conn = sqlite3.connect(path)
          return conn.execute("SELECT count(*) FROM users").fetchone()
  javascript:
    - |
      async function count() {
        const client = await pool.connect();
        const result = await client.query("SELECT count(*) FROM users");
        client.release();
        return result;
      }
  java:
    - |
      class Db { boolean up() throws SQLException { Connection c = dataSource.getConnection(); return c.isValid(1); } }
passing:
  go:
    - |
      func open(dsn string) (*sql.DB, error) {
      	db, err := sql.Open("postgres", dsn)
      	if err != nil {
      		return nil, err
      	}
      	return db, nil
      }
  python:
    - |
      def count(path):
          conn = sqlite3.connect(path)
          with closing(conn):
              return conn.execute("SELECT count(*) FROM users").fetchone()
  javascript:
    - |
      async function count() {
        const client = await pool.connect();
        try { return await client.query("SELECT count(*) FROM users"); } finally { client.release(); }
      }
  java:
    - |
      class Db {
        boolean up() throws SQLException { try (Connection c = dataSource.getConnection()) { return c.isValid(1); } }
      }
