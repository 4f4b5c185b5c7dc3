#!/bin/sh
# usage: [TEST_FILE or FOLDER]... Runs Go, Node or Python tests. There is no network, so a missing dependency is not a defect.

cannot() {
  echo "$1"
  exit 127
}

needs() { command -v "$1" >/dev/null || cannot "The image has no $1."; }

# Tests write beside their code, and /src is read-only.
cp -R /src /tmp/src && cd /tmp/src || exit 1
export CI=true NO_COLOR=1

# The project is the nearest folder with a manifest, at or above the first argument.
first=${1:-.}
first=${first%%::*}
first=${first%/...}
[ -e "$first" ] || cannot "There is no $first."
case $first in
  *.go) kinds=go ;;
  *.py) kinds=python ;;
  *.js | *.[cm]js | *.jsx | *.ts | *.[cm]ts | *.tsx) kinds=node ;;
  *)
    [ -d "$first" ] || cannot "$first is neither a folder nor a Go, Node or Python test."
    kinds="go node python"
    ;;
esac

holds() {
  case $2 in
    go) [ -f "$1/go.mod" ] ;;
    node) [ -f "$1/package.json" ] ;;
    python) [ -f "$1/pyproject.toml" ] || [ -f "$1/setup.py" ] || [ -f "$1/setup.cfg" ] || [ -f "$1/pytest.ini" ] ;;
  esac
}

root=${first#./}
root=${root%/}
kind=
while :; do
  for candidate in $kinds; do
    if holds "$root" "$candidate"; then kind=$candidate && break 2; fi
  done
  [ "$root" != . ] || break
  root=$(dirname "$root")
done
if [ -z "$kind" ]; then
  case $kinds in
    *" "*) [ -z "$(find "$first" -name '*test*.py' | head -n 1)" ] || kind=python ;;
    *) kind=$kinds ;;
  esac
fi

# From here on, paths count from the project's folder. Go takes packages, not files.
for path in "$@"; do
  shift
  path=${path#./}
  case $path in
    "$root" | "$root"/) path=. ;;
    *) path=${path#"$root"/} ;;
  esac
  if [ "$kind" = go ]; then
    case $path in
      *.go) path=./$(dirname "$path") ;;
      *...) path=./$path ;;
      *) path=./${path%/}/... ;;
    esac
  fi
  [ "$path" = . ] || set -- "$@" "$path"
done
cd "$root" || exit 1

case $kind in
  go)
    needs go
    [ $# != 0 ] || set -- ./...
    export GOPROXY=off GOTOOLCHAIN=local GOMAXPROCS=2 GOCACHE=/tmp/go-cache
    [ ! -d /opt/go-cache ] || cp -R /opt/go-cache "$GOCACHE"
    said=$(go list -deps -test "$@" 2>&1 >/dev/null)
    case $said in
      *GOPROXY=off* | *GOTOOLCHAIN=local*) cannot "The image lacks what these tests need: $said" ;;
    esac
    go test -vet=off "$@"
    ;;
  node)
    needs node
    script=$(node -p 'try { require("./package.json").scripts.test ?? "" } catch { "" }')
    case $script in
      "" | "node --test" | *"no test specified"*) node --test "$@" ;;
      *) needs npm && npm test --silent --ignore-scripts --no-update-notifier -- "$@" ;;
    esac
    ;;
  python)
    needs python3
    [ ! -d src ] || export PYTHONPATH="$PWD/src${PYTHONPATH:+:$PYTHONPATH}"
    if python3 -I -c 'import pytest' 2>/dev/null; then
      python3 -m pytest -q --tb=short -p no:cacheprovider "$@"
    elif [ -d "${1:-.}" ]; then
      python3 -m unittest discover -s "${1:-.}"
    else
      python3 -m unittest "$@"
    fi
    code=$?
    [ "$code" != 5 ] || cannot "No tests were found."
    exit "$code"
    ;;
  *) cannot "No Go, Node or Python tests were found." ;;
esac
