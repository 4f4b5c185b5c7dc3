id: security/unsafe-deserialization
title: Data is deserialised in a way that can run code
reason: This format lets the data name classes and functions to call, so loading data that someone else wrote runs their code.
fix: Use a format that holds only data, such as JSON or YAML's safe loader, or restrict the classes that may be loaded.
severity: major
category: security
confidence: 0.8
check: query
matchers:
  - language: python
    mentions: '[pP]ickle\.|dill\.|marshal\.'
    unless: '\.dumps\('
    unless_function: 'compare_digest'
    query: |
      (call function: (_) @callee (#match? @callee "^((c?[pP]ickle|dill|marshal)[.]loads?|jsonpickle[.]decode)$")) @finding
  - language: python
    mentions: 'yaml\.(unsafe_)?load'
    # ruamel's loader has the same name and is safe.
    file: '^(?![^]*ruamel)'
    unless: 'Safe|BaseLoader|FullLoader'
    query: |
      (call function: (_) @callee (#match? @callee "^yaml[.](unsafe_)?load(_all)?$")) @finding
  - language: javascript
    mentions: 'unserialize\('
    file: 'node-serialize'
    query: |
      (call_expression function: (_) @callee (#match? @callee "(^|[.])unserialize$")) @finding
  - language: java
    mentions: 'ObjectInputStream|XMLDecoder'
    unless_function: 'ObjectInputFilter|new ObjectOutputStream|resolveClass'
    query: |
      (object_creation_expression type: (_) @type (#match? @type "(^|[.])(ObjectInputStream|XMLDecoder)$")) @finding
---
failing:
  python:
    - |
      session = pickle.loads(cookie)
    - |
      settings = yaml.load(text, Loader=yaml.Loader)
  javascript:
    - |
      const serialize = require("node-serialize");
      const session = serialize.unserialize(cookie);
  java:
    - |
      class Wire { Object read(InputStream in) { return new ObjectInputStream(in).readObject(); } }
passing:
  python:
    - |
      settings = yaml.load(text, Loader=yaml.SafeLoader)
      twin = pickle.loads(pickle.dumps(settings))
  javascript:
    - |
      const session = php.unserialize(cookie);
  java:
    - |
      class Wire { private void readObject(ObjectInputStream in) { in.defaultReadObject(); } }
