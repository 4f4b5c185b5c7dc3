id: resource/unclosed-file
title: A file is not closed on every path
reason: Its descriptor stays open and buffered writes may be lost. Under load the process runs out of descriptors.
fix: Tie the close to the scope, with `defer`, `with`, try-with-resources or `finally`.
severity: major
category: resource
confidence: 0.85
check: release
matchers:
  - language: go
    mentions: '(os|ioutil|zip)\.(Open|Create|TempFile)'
    acquire: '^(os\.(Open|OpenFile|Create|CreateTemp)|ioutil\.TempFile|zip\.OpenReader)\('
    release: '^@\.Close\('
    borrowers: '^(io|ioutil|bufio|fmt|json|xml|csv|gob|yaml|toml|binary|gzip|tar|png|jpeg|image)\.(?!NopCloser)|\.(Execute|ExecuteTemplate|WriteTo|ReadFrom)\('
  - language: python
    mentions: 'open\('
    acquire: '^((io|codecs|gzip|bz2|lzma|tarfile)\.)?open\('
    release: '^@\.close\('
    borrowers: '^((json|yaml|toml|tomllib|pickle|shutil)\.\w+|csv\.\w+|print|list|next|sum|len)\('
    consumers: '^(read|readlines?|write|writelines)$'
  - language: javascript
    mentions: '\bopen(Sync)?\('
    file: '\bfs\b|fsp'
    acquire: '^((fs\.)?openSync|(fs\.promises|fsp|fsPromises)\.open)\('
    release: '^@\.(close|createReadStream|createWriteStream)\('
    borrowers: '^(fs\.)?(read|write|fstat|fsync|ftruncate)\w*Sync\('
  - language: javascript
    mentions: 'await (fs\.)?open\('
    file: 'fs/promises|promises as fs|\)\.promises'
    acquire: '^(fs\.)?open\('
    release: '^@\.(close|createReadStream|createWriteStream|readLines)\('
  - language: java
    mentions: 'new (File\w+|RandomAccessFile|ZipFile|JarFile)\(|Files\.|FileChannel\.open'
    acquire: '^(new (File(Input|Output)Stream|File(Reader|Writer)|RandomAccessFile|ZipFile|JarFile)|Files\.(new(Buffered(Reader|Writer)|(Input|Output|Directory)Stream)|lines|list|walk|find)|FileChannel\.open)\('
    release: '^@\.close\('
    wrappers: '^new \w*(Reader|Writer|Stream|Scanner)\('
    borrowers: '^(\w+\.(load|store|transferTo)|IOUtils\.(toString|copy|toByteArray)|Files\.copy)\('
    consumers: '^(collect|count|toList|forEach|findFirst|findAny|anyMatch|allMatch|sum|read|readLine|readAllBytes|write)$'
    exceptions: true
---
failing:
  go:
    - |
      func size(path string) (int64, error) {
      	f, err := os.Open(path)
      	if err != nil {
      		return 0, err
      	}
      	info, err := f.Stat()
      	if err != nil {
      		return 0, err
      	}
      	f.Close()
      	return info.Size(), nil
      }
  python:
    - |
      def load(path):
          f = open(path)
          return json.load(f)
  javascript:
    - |
      async function head(path) {
        const file = await fs.promises.open(path);
        return file.read();
      }
  java:
    - |
      class Text {
        String first(File f) throws IOException {
          BufferedReader in = new BufferedReader(new FileReader(f));
          return in.readLine();
        }
      }
passing:
  go:
    - |
      func open(path string) (*Log, error) {
      	f, err := os.Open(path)
      	if err != nil {
      		return nil, err
      	}
      	return &Log{file: f}, nil
      }
  python:
    - |
      def load(path):
          f = None
          try:
              f = open(path)
              return json.load(f)
          finally:
              if f is not None:
                  f.close()
  javascript:
    - |
      async function head(path) {
        await using file = await fs.promises.open(path);
        return await file.read();
      }
  java:
    - |
      class Text {
        String first(File f) throws IOException {
          try (BufferedReader in = new BufferedReader(new FileReader(f))) {
            return in.readLine();
          }
        }
      }
