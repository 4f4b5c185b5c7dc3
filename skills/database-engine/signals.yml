# When the program preloads this skill, and which rubrics. docs/skills.md gives the rules.
# A strong term is one that code which merely uses a database has little reason to say.
threshold: 9
max_references: 3

strong:
  - wal | write ahead log | redo log | undo log
  - lsn | log sequence number
  - memtable | mem table | skiplist | skip list
  - sstable | ss table | sst
  - compaction | compactor
  - tombstone
  - mvcc | version chain | read ts | commit ts
  - pgid | pgno | page lsn
  - freelist | free list | free page
  - buffer pool | dirty page | unpin | pin count
  - leaf page | branch page | meta page | overflow page | heap page
  - btree | b tree | b plus tree | lsm
  - fsync | fdatasync | msync | sync all | sync data | fullfsync
  - mmap | munmap | madvise | mlock
  - bloom filter | filter policy | filter block
  - block cache | table cache | block handle | index block
  - latch crabbing | page latch | lock table | wait for graph
  - row codec | encode row | decode row | null bitmap | table descriptor
  - superblock | super block | version edit
  - segment header | sealed segment | active segment | log segment

weak:
  - page size | block size
  - checksum | crc | crc32 | crc32c
  - snapshot
  - checkpoint
  - manifest
  - segment
  - flush
  - replay | recover | recovery
  - txn | tx
  - txid | txn id | xid
  - page no | page header | page id
  - seqno | seq no | sequence number
  - varint | uvarint | little endian | big endian | le bytes | be bytes
  - magic
  - latch | flock | lock manager
  - evict
  - pread | pwrite | read at | write at
  - corrupt | corrupted | corruption
  - catalog | column id
  - inode | rebalance | spill

references:
  - file: references/storage.md
    terms:
      - fsync | fdatasync | msync | sync | force
      - wal | redo | journal
      - lsn
      - rename | truncate | ftruncate | unlink
      - checkpoint
      - manifest | meta | superblock
      - replay | recover | recovery
      - tombstone
      - freelist | free list | free page | free
      - pgid | page id | overflow
      - commit | rollback
      - write at | pwrite | flush
      - allocate | spill | rebalance | split
      - durable | dirty
  - file: references/concurrency.md
    terms:
      - atomic | atomics | volatile | interlocked
      - compare and swap | compare exchange | compare and set | fetch add
      - go func | spawn | thread | executor | wait group
      - chan | channel
      - snapshot | read ts | commit ts
      - visible | visibility | publish
      - txid | seqno | seq | sequence
      - epoch | hazard | horizon | watermark
      - memory order | relaxed
      - immutable | frozen
      - concurrent | conflict
  - file: references/lock.md
    terms:
      - lock | rlock
      - unlock | runlock
      - mutex | mu | rwmutex | rwlock | synchronized
      - latch | unlatch
      - lock guard | unique lock | shared lock | scoped lock
      - cond | condvar | condition variable | notify | broadcast
      - flock | funlock | fcntl
      - deadlock | waiter | exclusive
  - file: references/memory.md
    terms:
      - mmap | munmap | remap | mlock
      - unsafe | reinterpret cast | memcpy | memmove
      - malloc | realloc | calloc | alloc
      - arena | slab
      - pool
      - string view | slice | subarray | memoryview | span
      - clone | copy
      - capacity | budget | charge
      - scratch | buf | buffer
      - evict
  - file: references/schema.md
    terms:
      - schema
      - catalog | catalogue | descriptor
      - column | column id
      - alter | ddl | add column | drop column
      - backfill | create index | secondary index
      - encode key | encode row | decode row | row codec
      - collation | nullable | null bitmap
      - primary key | constraint
  - file: references/performance.md
    terms:
      - bloom | may contain | filter
      - compaction | compact | level
      - cache | lru
      - prefetch | readahead | madvise
      - scan | seek
      - sort | sorted | heap | binary search | bisect
      - stall | throttle | rate limit
      - batch
      - fill percent | fanout
  - file: references/resource.md
    terms:
      - close | dispose | closed
      - open | open file | openat
      - pin | unpin | pin count
      - buffer pool
      - ref | unref | refcount | retain
      - release | acquire
      - fd | handle
      - temp | tmp | obsolete | orphan
      - shutdown | stop | cancel
      - quota | max size | max open
  - file: references/error.md
    terms:
      - errno | eio | enospc | eintr | eof
      - corrupt | corrupted | corruption
      - panic | abort | assert
      - catch | except | rescue
      - io error | io exception | os error | error kind
      - retry | attempt
      - errorf | errors new | errors is | map err
      - unwrap | status
      - not found
      - bg error | background error | poisoned
  - file: references/compatibility.md
    terms:
      - version | format version
      - magic
      - format | layout
      - legacy | compat | deprecated
      - upgrade | downgrade | migrate
      - little endian | big endian | le bytes | be bytes | byte order
      - header | footer
      - record type | tag | opcode | enum
      - checksum | crc | crc32 | crc32c
      - page size | block size
      - serialize | deserialize | marshal | unmarshal
