id: security/sql-injection
title: SQL text is built from a value
reason: A value that becomes part of the SQL text can change what the statement does, if anyone outside controls it.
fix: Keep the SQL constant and pass the value as a bound parameter. Choose identifiers from a fixed list.
severity: major
category: security
confidence: 0.85
check: query
skip_paths: '(^|/)(migrations?|alembic|seeds?)/'
text: '\bselect\s[^;]{0,2000}\sfrom\s|\b(insert( or \w+)?|replace|merge)\s+into\b|\bupdate\s[^;]{0,200}\sset\s|\bdelete\s+from\b|\b(drop|alter|create|truncate)\s+(table|database|user|role|schema)\b|\swhere\s|\border\s+by\b'
trusted: 'table|schema|placeholder|marks|holders|clause|where|condition|predicate|(columns|cols|fields|sql|query|stmt|statement)(_?(list|str|string))?$|^(q|base|select)$|^sql'
sanitizers: 'quote|escape|sanitiz|identifier|placeholder|^(SQL|Literal|mogrify)$'
matchers:
  - language: go
    mentions: '\.(Query|Exec|Prepare|Raw|Select|Get|MustExec)\w*\('
    query: |
      (call_expression
        function: (selector_expression field: (_) @method (#match? @method "^(Query(Row)?x?|(Must)?Exec|Preparex?|Raw)$"))
        arguments: (argument_list . (_) @built)) @finding
      (call_expression
        function: (selector_expression field: (_) @method (#match? @method "^(Query(Row)?x?|Exec|Prepare)Context$|^(Select|Get)$"))
        arguments: (argument_list . (_) . (_) @built)) @finding
      (call_expression
        function: (selector_expression field: (_) @method (#match? @method "^(Query(Row)?|Exec)$"))
        arguments: (argument_list . (_) @first (#match? @first "[cC]tx|Context|Background") . (_) @built)) @finding
  - language: go
    mentions: '\.(Where|Having|Or)\('
    text: '(=|\blike|\bin)\s*[''(]|\w\s*=\s*$'
    query: |
      (call_expression
        function: (selector_expression field: (_) @method (#any-of? @method "Where" "Having" "Or"))
        arguments: (argument_list . (_) @built)) @finding
  - language: python
    mentions: '\b(execute\w*|exec_driver_sql|raw|read_sql\w*|fetch(row|val)?)\('
    query: |
      (call
        function: (attribute attribute: (_) @method (#match? @method "^(execute(many|script)?|exec_driver_sql|raw|read_sql(_query)?|fetch(row|val)?)$"))
        arguments: (argument_list . (_) @built)) @finding
  - language: javascript
    mentions: '\.\$?(query|execute|exec|raw|prepare|all|get|run|unsafe|queryRawUnsafe|executeRawUnsafe)[(<]'
    file: '\b(SELECT|INSERT|UPDATE|DELETE|DROP|ALTER|CREATE|WHERE|select|insert into|update|delete from)\s'
    query: |
      (call_expression
        function: [(member_expression property: (_) @method) (await_expression (member_expression property: (_) @method))]
        (#match? @method "^(query|execute|exec|raw|prepare|all|get|run|unsafe|[$](query|execute)RawUnsafe)$")
        arguments: (arguments . (_) @built)) @finding
  - language: javascript
    mentions: '\.(\w*[wW]here|having)(Raw)?\('
    text: '(=|\blike)\s*''|\bin\s*\('
    query: |
      (call_expression
        function: (member_expression property: (_) @method (#match? @method "^(where|(and|or)Where|having)(Raw)?$"))
        arguments: (arguments . (_) @built)) @finding
  - language: java
    mentions: '\.(execute|prepare|create\w*Query|query|update|addBatch|rawQuery|execSQL)\w*\('
    query: |
      (method_invocation
        name: (_) @method (#match? @method "^(execute(Query|(Large)?Update)?|prepare(Statement|Call)|create(Native|SQL)?Query|query(For[A-Za-z]+)?|update|addBatch|rawQuery|execSQL)$")
        arguments: (argument_list . (_) @built)) @finding
---
failing:
  go:
    - |
      func find(db *sql.DB, name string) *sql.Row {
      	q := fmt.Sprintf("SELECT id FROM users WHERE name = '%s'", name)
      	return db.QueryRow(q)
      }
  python:
    - |
      def find(cur, name):
          cur.execute(f"SELECT id FROM users WHERE name = '{name}'")
    - |
      def find(cur, query):
          sql = "SELECT id FROM users"
          if query:
              sql += " WHERE name LIKE '%" + query + "%'"
          cur.execute(sql)
  javascript:
    - |
      const find = (db, name) => db.query(`SELECT id FROM users WHERE name = '${name}'`);
  java:
    - |
      class Users {
        ResultSet find(Statement s, String name) {
          StringBuilder sql = new StringBuilder("SELECT id FROM users");
          sql.append(" WHERE name = '").append(name).append("'");
          return s.executeQuery(sql.toString());
        }
      }
passing:
  go:
    - |
      const columns = "id, name"
      func find(db *sql.DB, name string, n int) *sql.Row {
      	return db.QueryRow(fmt.Sprintf("SELECT "+columns+" FROM users WHERE name = $1 LIMIT %d", n), name)
      }
  python:
    - |
      def find(cur, ids):
          slots = ", ".join("?" for _ in ids)
          cur.execute(f"SELECT id FROM users WHERE id IN ({slots})", ids)
    - |
      def find(cur, key):
          if key not in SORT_KEYS:
              raise ValueError(key)
          cur.execute("SELECT id FROM users ORDER BY " + key)
  javascript:
    - |
      const find = (db, name) => db.query(sql`SELECT id FROM users WHERE name = ${name}`);
  java:
    - |
      class Users {
        ResultSet find(Statement s, long id) {
          return s.executeQuery("SELECT name FROM users WHERE id = " + id);
        }
      }
