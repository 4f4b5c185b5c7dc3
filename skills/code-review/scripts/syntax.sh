#!/bin/sh
# inquest: static, files-only
# usage: FILE... Parses Go, JavaScript (not JSX), JSON, PHP, Python, Ruby or shell files, and runs none of them.

MAX_LINES=20

PYTHON='
import sys
path = sys.argv[1]
try:
    with open(path, "rb") as file:
        compile(file.read(), path, "exec", dont_inherit=True)
except (SyntaxError, ValueError) as error:
    where = "%s:%s" % (path, getattr(error, "lineno", None) or 1)
    sys.exit("%s: %s (Python %d.%d)" % (where, getattr(error, "msg", error), *sys.version_info[:2]))
'

JSON='
try { JSON.parse(require("fs").readFileSync(process.argv[1], "utf8")); }
catch (error) { console.log(error.message.replace(/, (\.\.\.)?".*/s, "")); process.exitCode = 1; }
'

# Node prints the place, the line, a caret and the error, and then its own stack.
node_check() {
  said=$(node --check --input-type="$1" <"$2" 2>&1) && return
  printf '%s\n' "$said" | sed -n '/^ *at /q; s/^\[stdin\]:/line /; /./p'
  return 1
}

# Whether a .js file is a module depends on a package.json that is not here, so either reading will do.
javascript() {
  as_module=$(node_check module "$1") && return
  as_script=$(node_check commonjs "$1") && return
  case $as_module$as_script in
    *"Unexpected token '<'"*) grep -q '^<<<<<<<' "$1" || { echo "it may be JSX" && return 127; } ;;
  esac
  if grep -Eq '^(import|export)[ {*]' "$1"; then printf '%s\n' "$as_module"; else printf '%s\n' "$as_script"; fi
  return 1
}

# Returns 127 when nothing here can parse the file.
parse() {
  needs() { command -v "$1" >/dev/null || { echo "the image has no $1" && return 127; }; }
  case $(printf '%s' "$1" | tr '[:upper:]' '[:lower:]') in
    *.go) needs gofmt && { gofmt -e "$1" >/dev/null; } ;;
    *.mjs) needs node && node_check module "$1" ;;
    *.cjs) needs node && node_check commonjs "$1" ;;
    *.js) needs node && javascript "$1" ;;
    */[tj]sconfig*.json | */.vscode/* | */.devcontainer* | */.eslintrc.json) echo "it may hold comments" && return 127 ;;
    *.json) needs node && node -e "$JSON" "$1" ;;
    *.php) needs php && php -n -l "$1" ;;
    *.py | *.pyi) needs python3 && python3 -I -S -W ignore -c "$PYTHON" "$1" ;;
    *.rb) needs ruby && ruby --disable-gems -c <"$1" ;;
    *.sh | *.bash)
      if head -n 1 "$1" | grep -Eq '^#!.*[/ ](da)?sh( |$)'; then sh -n "$1"; else needs bash && bash -n "$1"; fi
      ;;
    *) echo "no parser for this kind of file" && return 127 ;;
  esac
}

parsed=0
failed=0
for file in "$@"; do
  if [ -f "./$file" ]; then said=$(parse "./$file" 2>&1); else said="it is not text" && (exit 127); fi
  case $? in
    0) parsed=$((parsed + 1)) && printf 'ok %s\n' "$file" ;;
    127) printf 'not checked %s: %s\n' "$file" "$said" ;;
    *) failed=$((failed + 1)) && printf 'FAILED %s\n%s\n' "$file" "$said" | head -n "$MAX_LINES" | cut -c 1-300 ;;
  esac
done

[ "$failed" = 0 ] || exit 1
[ "$parsed" != 0 ] || exit 127
