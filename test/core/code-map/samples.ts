const script = (typed: boolean) => `export const LIMIT = 3;
export class Tx {
  commit(force${typed ? ": boolean" : ""}) {
    const local = 1;
    return saveLedger(local);
  }
  close = () => {};
}
export const retry = async (work) => {
  function once() {}
};
`;
const SCRIPT_OUTLINE = [
  "variable LIMIT 1-1",
  "type Tx 2-8",
  "method Tx.commit 3-6",
  "method Tx.close 7-7",
  "function retry 9-11",
  "function retry.once 10-10",
];
const SCRIPT_FILES = {
  ledger: "export function saveLedger(entry) {\n  return entry;\n}\n",
  caller: 'import { Tx } from "./tx.js";\nnew Tx().commit(true);\n',
};

/** In each language: a `Tx` whose `commit` calls `saveLedger`, a file that defines that, and one that calls `commit`. */
export const SAMPLES = [
  {
    path: "db/tx.go",
    text: `package db
const Limit = 3
type Tx[T any] struct {
\tid int
}
func (tx *Tx[T]) commit(force bool) error {
\tvar local = 1
\treturn saveLedger(local)
}
type Store interface {
\tOpen() error
}
`,
    outline: [
      "variable Limit 2-2",
      "type Tx 3-5",
      "method Tx.commit 6-9",
      "type Store 10-12",
      "method Store.Open 11-11",
    ],
    signature: "func (tx *Tx[T]) commit(force bool) error",
    ledger: "package db\nfunc saveLedger(entry int) error {\n\treturn nil\n}\n",
    caller: "package db\nfunc pay(tx *Tx) {\n\ttx.commit(true)\n}\n",
  },
  {
    path: "db/tx.py",
    text: `LIMIT = 3
class Tx:
    @traced
    def commit(
        self,
        force: bool,
    ) -> None:
        local = 1
        saveLedger(local)
`,
    outline: ["variable LIMIT 1-1", "type Tx 2-9", "method Tx.commit 3-9"],
    signature: "def commit(self, force: bool) -> None",
    ledger: "def saveLedger(entry):\n    pass\n",
    caller: "from .tx import Tx\nTx().commit(True)\n",
  },
  {
    path: "db/tx.ts",
    text: `${script(true)}interface Store {\n  open(): void;\n}\ntype Id = string;\n`,
    outline: [...SCRIPT_OUTLINE, "type Store 12-14", "method Store.open 13-13", "type Id 15-15"],
    signature: "commit(force: boolean)",
    ...SCRIPT_FILES,
  },
  {
    path: "db/tx.tsx",
    text: `${script(true)}const Row = () => <tr />;\n`,
    outline: [...SCRIPT_OUTLINE, "function Row 12-12"],
    signature: "commit(force: boolean)",
    ...SCRIPT_FILES,
  },
  {
    path: "db/tx.js",
    text: `${script(false)}exports.open = function () {};\n`,
    outline: [...SCRIPT_OUTLINE, "function open 12-12"],
    signature: "commit(force)",
    ...SCRIPT_FILES,
  },
  {
    path: "db/Tx.java",
    text: `class Tx {
  static final int LIMIT = 3;
  @Override
  public void commit(boolean force) {
    int local = 1;
    Ledger.saveLedger(local);
  }
  record Id(int value) {}
}
`,
    outline: ["type Tx 1-9", "variable Tx.LIMIT 2-2", "method Tx.commit 3-7", "type Tx.Id 8-8"],
    signature: "public void commit(boolean force)",
    ledger: "class Ledger {\n  static void saveLedger(int entry) {}\n}\n",
    caller: "class Pay {\n  void pay(Tx tx) {\n    tx.commit(true);\n  }\n}\n",
  },
  {
    path: "db/tx.rs",
    text: `mod ledger;
const LIMIT: u8 = 3;
pub struct Tx<T>(T);
impl<T> Store for Tx<T> {
    pub fn commit(&self, force: bool) {
        saveLedger(1);
    }
}
`,
    outline: ["variable LIMIT 2-2", "type Tx 3-3", "type Tx 4-8", "method Tx.commit 5-7"],
    signature: "pub fn commit(&self, force: bool)",
    ledger: "pub fn saveLedger(entry: u8) {}\n",
    caller: "use crate::db::tx::Tx;\nfn pay(tx: Tx) {\n    tx.commit(true);\n}\n",
  },
  {
    path: "db/tx.cc",
    text: `namespace db {
class Tx {
  void close();
};
template <typename T>
const Status& Tx::commit(bool force) {
  int local = 1;
  return saveLedger(local);
}
}
`,
    outline: ["type Tx 2-4", "method Tx.close 3-3", "method Tx.commit 5-9"],
    signature: "const Status& Tx::commit(bool force)",
    ledger: "Status saveLedger(int entry) {\n  return {};\n}\n",
    caller: '#include "db/tx.h"\nvoid pay(Tx* tx) {\n  tx->commit(true);\n}\n',
  },
  {
    path: "db/tx.c",
    text: `#define LIMIT 3
typedef struct {
  int id;
} Tx;
static char *
commit(struct stat *info)
{
  return saveLedger(1);
}
`,
    outline: ["variable LIMIT 1-1", "type Tx 2-4", "variable Tx.id 3-3", "function commit 5-9"],
    signature: "static char * commit(struct stat *info)",
    ledger: "char *saveLedger(int entry) {\n  return 0;\n}\n",
    caller: '#include "tx.h"\nvoid pay(void) {\n  commit(0);\n}\n',
  },
  {
    path: "db/Tx.cs",
    text: `namespace Db;
public class Tx {
  public int Id { get; set; }
  [Obsolete]
  public void commit(bool force) {
    var local = 1;
    Ledger.saveLedger(local);
  }
}
`,
    outline: ["type Tx 2-9", "method Tx.Id 3-3", "method Tx.commit 4-8"],
    signature: "public void commit(bool force)",
    ledger: "class Ledger {\n  public static void saveLedger(int entry) {}\n}\n",
    caller: "class Pay {\n  void Run(Tx tx) {\n    tx.commit(true);\n  }\n}\n",
  },
  {
    path: "db/Tx.php",
    text: `<?php
class Tx {
  const LIMIT = 3;
  public function commit(bool $force): void {
    saveLedger(1);
  }
}
`,
    outline: ["type Tx 2-7", "variable Tx.LIMIT 3-3", "method Tx.commit 4-6"],
    signature: "public function commit(bool $force): void",
    ledger: "<?php\nfunction saveLedger($entry) {}\n",
    caller: "<?php\n(new Tx())->commit(true);\n",
  },
  {
    path: "db/tx.rb",
    text: `module Db
  class Tx
    LIMIT = 3
    def commit(force)
      local = 1
      saveLedger(local)
    end
    def self.open?
    end
  end
end
`,
    outline: [
      "type Db 1-11",
      "type Db.Tx 2-10",
      "variable Db.Tx.LIMIT 3-3",
      "method Db.Tx.commit 4-7",
      "method Db.Tx.open? 8-9",
    ],
    signature: "def commit(force)",
    ledger: "def saveLedger(entry)\nend\n",
    caller: 'require_relative "tx"\nDb::Tx.new.commit(true)\n',
  },
  {
    path: "db/Tx.kt",
    text: `const val LIMIT = 3
class Tx {
  val id: Int = 1
  @Synchronized
  fun commit(force: Boolean) {
    val local = 1
    saveLedger(local)
  }
  companion object {
    fun open() = Tx()
  }
}
typealias Id = Int
`,
    outline: [
      "variable LIMIT 1-1",
      "type Tx 2-12",
      "variable Tx.id 3-3",
      "method Tx.commit 4-8",
      "method Tx.open 10-10",
      "type Id 13-13",
    ],
    signature: "fun commit(force: Boolean)",
    ledger: "fun saveLedger(entry: Int) {}\n",
    caller: "fun pay() {\n  Tx().commit(true)\n}\n",
  },
];
