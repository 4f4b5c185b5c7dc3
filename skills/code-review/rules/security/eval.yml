id: security/eval
title: A value is run as code
reason: Whoever controls the text can do anything that this process can.
fix: Parse the text as data, or look the operation up in a table of those that are allowed.
severity: major
category: security
confidence: 0.8
check: query
matchers:
  - language: python
    mentions: '\b(eval|exec)\('
    # Code that is compiled or read from a file first is a loader's, which runs it on purpose.
    unless_function: '\bcompile\(|\.read(_text)?\(\)'
    unless: 'compile\(|\.read(_text)?\(\)'
    query: |
      (call function: (identifier) @callee (#any-of? @callee "eval" "exec") arguments: (argument_list . (_) @variable)) @finding
  - language: javascript
    mentions: '\b(eval|Function|runIn\w+Context)\('
    query: |
      (call_expression
        function: (_) @callee (#match? @callee "^((window|globalThis)[.])?eval$|^vm[.]runIn(New|This)Context$")
        arguments: (arguments . (_) @variable)) @finding
      (new_expression constructor: (_) @callee (#eq? @callee "Function") arguments: (arguments (_) @variable .)) @finding
  - language: java
    mentions: '\.eval\('
    file: 'ScriptEngine'
    query: |
      (method_invocation
        object: (_)
        name: (_) @method (#eq? @method "eval")
        arguments: (argument_list . (_) @variable)) @finding
---
failing:
  python:
    - |
      def total(formula):
          return eval(formula)
  javascript:
    - |
      const total = (formula) => new Function("row", `return ${formula}`);
  java:
    - |
      class Sheet { Object total(ScriptEngine engine, String formula) { return engine.eval(formula); } }
passing:
  python:
    - |
      def total(model, text):
          model.eval()
          return ast.literal_eval(text)
  javascript:
    - |
      const root = new Function("return this")();
  java:
    - |
      class Sheet { Object two(ScriptEngine engine) { return engine.eval("1 + 1"); } }
