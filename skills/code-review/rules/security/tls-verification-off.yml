id: security/tls-verification-off
title: TLS certificates are not checked
reason: Anyone on the network path can pose as the server, and read or change the traffic.
fix: Leave verification on. For a private authority, add its certificate to the trusted ones.
severity: major
category: security
confidence: 0.9
check: query
matchers:
  - language: go
    mentions: 'InsecureSkipVerify'
    unless_conditional: true
    unless_function: 'VerifyPeerCertificate|VerifyConnection'
    query: |
      (keyed_element (literal_element) @key (#eq? @key "InsecureSkipVerify") (literal_element (true))) @finding
      (assignment_statement
        left: (expression_list (selector_expression field: (_) @key (#eq? @key "InsecureSkipVerify")))
        right: (expression_list (true))) @finding
  - language: python
    mentions: 'verify\w*\s*=\s*False'
    file: 'requests|httpx|aiohttp|urllib|boto3|[sS]ession\b'
    unless_conditional: true
    query: |
      (call
        function: (_) @callee (#match? @callee "(^|[.])(get|post|put|patch|delete|head|request|send|stream|client|(Async)?Client|TCPConnector)$")
        arguments: (argument_list (keyword_argument name: (_) @name (#any-of? @name "verify" "verify_ssl") value: (false)) @finding))
      (assignment left: (attribute attribute: (_) @name (#eq? @name "verify")) right: (false)) @finding
  - language: python
    mentions: '\bssl\s*=\s*False'
    # To a database driver or a mail client, the same words mean no TLS at all.
    file: 'aiohttp'
    unless_conditional: true
    query: |
      (call
        function: (_) @callee (#match? @callee "(^|[.])(get|post|put|patch|delete|head|request|ws_connect|TCPConnector)$")
        arguments: (argument_list (keyword_argument name: (_) @name (#eq? @name "ssl") value: (false)) @finding))
  - language: python
    mentions: 'CERT_NONE|_create_unverified_context'
    unless_conditional: true
    query: |
      ([(assignment right: (_) @value) (keyword_argument value: (_) @value)] @finding
        (#match? @value "^ssl[.](CERT_NONE|_create_unverified_context([(][)])?)$"))
  - language: javascript
    mentions: 'rejectUnauthorized|NODE_TLS_REJECT_UNAUTHORIZED|strictSSL'
    unless_conditional: true
    query: |
      (pair key: (_) @key (#match? @key "^.?(rejectUnauthorized|strictSSL).?$") value: (false)) @finding
      (assignment_expression
        left: (_) @name (#match? @name "NODE_TLS_REJECT_UNAUTHORIZED")
        right: (_) @value (#match? @value "^.?0.?$")) @finding
  - language: java
    mentions: '[hH]ostnameVerifier|HOSTNAME_VERIFIER|checkServerTrusted|TrustAllStrategy|InsecureTrustManagerFactory'
    unless_conditional: true
    query: |
      (method_invocation
        name: (_) @method (#match? @method "[hH]ostnameVerifier$")
        arguments: (argument_list (lambda_expression body: (true)) @finding))
      (argument_list (_) @finding
        (#match? @finding "^((new )?NoopHostnameVerifier|TrustAllStrategy|InsecureTrustManagerFactory)([.]INSTANCE|[(][)])$|^[A-Za-z.]*ALLOW_ALL_HOSTNAME_VERIFIER$"))
      (method_declaration name: (_) @finding (#eq? @finding "checkServerTrusted") body: (_) @body (#not-match? @body ";"))
---
failing:
  go:
    - |
      var settings = &tls.Config{InsecureSkipVerify: true}
  python:
    - |
      page = requests.get(url, verify=False)
    - |
      context.verify_mode = ssl.CERT_NONE
  javascript:
    - |
      const agent = new https.Agent({ rejectUnauthorized: false });
  java:
    - |
      class Web { void relax(HttpsURLConnection c) { c.setHostnameVerifier((host, session) -> true); } }
passing:
  go:
    - |
      func configure(c *tls.Config, insecure bool) {
      	if insecure {
      		c.InsecureSkipVerify = true
      	}
      }
  python:
    - |
      page = requests.get(url, verify=CA_BUNDLE)  # never verify=False
  javascript:
    - |
      const agent = new https.Agent({ rejectUnauthorized: !options.insecure });
  java:
    - |
      class Web { void pin(HttpsURLConnection c) { c.setHostnameVerifier((host, session) -> host.equals(HOST)); } }
