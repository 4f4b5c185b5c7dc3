// Each case is the shape of a wrong finding on a real repository.
import { expect, it } from "vitest";
import { check } from "./harness.js";

it.each([
  [
    "Saver.java",
    `class Saver {
      void save() throws SQLException {
        Connection conn = null;
        try (Connection ignored = conn = dataSource.getConnection()) { conn.isValid(1); }
      }
    }`,
  ],
  [
    "list.go",
    `func list(db *sql.DB) error {
      rows, err := db.Query(all)
      if err != nil || rows.Err() != nil {
        return err
      }
      defer rows.Close()
      return nil
    }`,
  ],
  [
    "retry.go",
    `func connect() (*sql.DB, error) {
      var db *sql.DB
      var err error
      for try := 0; try < 3; try++ {
        db, err = sql.Open("mysql", dsn)
        if err == nil {
          err = db.Ping()
          if err == nil {
            break
          }
          db.Close()
        }
      }
      if err != nil {
        return nil, err
      }
      return db, nil
    }`,
  ],
  [
    "count.go",
    `func count(req *Search, predicate string) {
      whereSQL, args := buildFilter(req.Filter)
      db.QueryRow("SELECT COUNT(id) FROM docs WHERE "+whereSQL+" AND ("+predicate+")", args...)
    }`,
  ],
  [
    "mail.go",
    `func send() error {
      conn, err := tls.Dial("tcp", address, settings)
      if err != nil {
        return err
      }
      client, err := smtp.NewClient(conn, host)
      if err != nil {
        conn.Close()
        return err
      }
      return client.Quit()
    }`,
  ],
  [
    "Node.java",
    `class Node {
      void run() {
        lock.lock();
        Result result = new Result();
        try { fill(result); } finally { lock.unlock(); }
      }
    }`,
  ],
])("stays quiet on %s", async (path, text) => {
  expect((await check(path, `${text}\n`)).hits).toEqual([]);
});

it("only warns of a blocking read in a tool that calls a server and is not one", async () => {
  const text = "async function translate(file) {\n  const res = await post(fs.readFileSync(file));\n}\n";
  expect((await check("translate.js", text)).hits).toMatchObject([{ confidence: 0.6 }]);
});
