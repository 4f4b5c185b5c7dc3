id: resource/unclosed-socket
title: A socket is not closed on every path
reason: The descriptor and the peer's end of the connection stay open.
fix: Tie the close to the scope, with `defer`, `with` or try-with-resources.
severity: major
category: resource
confidence: 0.85
check: release
matchers:
  - language: go
    mentions: '(net|tls|grpc)\.(Dial|Listen|NewClient)'
    acquire: '^(net|tls|grpc)\.(Dial\w*|Listen\w*|NewClient)\('
    release: '^@\.Close\('
    wrappers: '^(smtp\.NewClient|ssh\.NewClientConn|tls\.(Client|Server|NewListener)|(json)?rpc\.NewClient)\('
    borrowers: '^(io|ioutil|bufio|fmt|json|gob|binary)\.(?!NopCloser)'
  - language: python
    mentions: 'socket\.(socket|create_connection)'
    acquire: '^socket\.(socket|create_connection)\('
    release: '^@\.(close|detach)\('
  - language: java
    mentions: 'new (Datagram)?Socket\(|SocketChannel\.open'
    acquire: '^(new (Datagram)?Socket|SocketChannel\.open)\('
    release: '^@\.close\('
    through: '^get(In|Out)putStream$'
    exceptions: true
---
failing:
  go:
    - |
      func reachable(address string) bool {
      	_, err := net.Dial("tcp", address)
      	return err == nil
      }
  python:
    - |
      def send(address, data):
          peer = socket.create_connection(address)
          peer.sendall(data)
  java:
    - |
      class Net {
        boolean up(String host) throws IOException {
          Socket socket = new Socket(host, 80);
          return socket.isConnected();
        }
      }
passing:
  go:
    - |
      func reachable(address string) bool {
      	if conn, err := net.Dial("tcp", address); err == nil {
      		conn.Close()
      		return true
      	}
      	return false
      }
  python:
    - |
      def connect(self, address):
          peer = socket.create_connection(address)
          self.peers.append(peer)
  java:
    - |
      class Net { Socket open(String host) throws IOException { Socket s = new Socket(host, 80); return s; } }
