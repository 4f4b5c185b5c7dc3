id: resource/unclosed-response
title: An HTTP response or session is not closed on every path
reason: Its connection is neither reused nor freed, so connections pile up with each call.
fix: Close it as soon as it is known to exist, with `defer`, `with` or try-with-resources.
severity: major
category: resource
confidence: 0.85
check: release
matchers:
  - language: go
    mentions: 'http\.(Get|Post|Head)|[cC]lient\.(Get|Post)\w*\(|\.Do\('
    file: 'net/http|\bhttp\.'
    acquire: '^http\.(Get|Post|PostForm)\(|([cC]lient|\bhc|\.http|\}\))\.Do\(\w*[rR]eq\w*(\.WithContext\(\w+\))?\)|([hH]ttp|HTTP|Default)Client\.(Get|Post|PostForm)\('
    release: '^@\.Body\.Close\('
    through: '^Body$'
    borrowers: '^(io|ioutil|bufio|fmt|json|xml|csv|gzip|html|httputil)\.(?!NopCloser)'
  # Many things are called `client`, so the function has to show that this one is HTTP's.
  - language: go
    mentions: '\bhttp\.Client\b'
    acquire: '^client\.(Get|Post|PostForm)\('
    release: '^@\.Body\.Close\('
    through: '^Body$'
    borrowers: '^(io|ioutil|bufio|fmt|json|xml|csv|gzip|html|httputil)\.(?!NopCloser)'
  - language: python
    mentions: 'urlopen\(|ClientSession\(|AsyncClient\('
    acquire: '^((urllib\.)?(request\.)?urlopen|(aiohttp\.)?ClientSession|httpx\.AsyncClient)\('
    release: '^@\.a?close\('
    borrowers: '^(json\.load|shutil\.copyfileobj)\('
  - language: java
    mentions: 'newCall\(|\.openStream\('
    acquire: '\.newCall\(.*\)\.execute\(|\.openStream\('
    # Reading an OkHttp body to its end closes it.
    release: '^@\.(close|body\(\)\.(close|string|bytes))\('
    through: '^body$'
    wrappers: '^new \w*(Reader|Stream|Scanner)\('
---
failing:
  go:
    - |
      func alive(url string) bool {
      	resp, err := http.Get(url)
      	if err != nil || resp.StatusCode != 200 {
      		return false
      	}
      	defer resp.Body.Close()
      	return true
      }
  python:
    - |
      async def status(url):
          session = aiohttp.ClientSession()
          return (await session.get(url)).status
  java:
    - |
      class Web {
        int status(Request request) throws IOException {
          Response response = client.newCall(request).execute();
          return response.code();
        }
      }
passing:
  go:
    - |
      func download(url string) (io.ReadCloser, error) {
      	resp, err := http.Get(url)
      	if err != nil {
      		return nil, err
      	}
      	return resp.Body, nil
      }
  python:
    - |
      def page(url):
          with urlopen(url) as response:
              return response.read()
  java:
    - |
      class Web {
        String page(Request request) throws IOException {
          Response response = client.newCall(request).execute();
          return response.body().string();
        }
      }
