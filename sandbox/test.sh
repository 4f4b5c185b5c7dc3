# Runs the command $1 in a writable copy of /src, with /added over it and the set-up's files around it.
# If the command touched a file of the repository, a last line of output has the mark $2 and that file's path.

# Links what the folder $1 holds into the folder $2, beside what is there already. Dependencies are too large to copy.
link_into() {
  # A link is copied, so that a workspace's package leads to this copy's source.
  find "$1" -maxdepth 1 -type l -exec sh -c 'cp -Pn "$@" "$0"' "$2" {} + 2>/dev/null
  for entry in "$1"/* "$1"/.[!.]*; do
    [ -d "$entry" ] && [ ! -L "$entry" ] || continue
    # Tools write their caches into these, or they hold such links.
    case ${entry##*/} in node_modules | @* | .cache) mkdir -p "$2/${entry##*/}" ;; esac
    [ ! -d "$2/${entry##*/}" ] || (link_into "$entry" "$2/${entry##*/}")
  done
  ln -s "$1"/* "$1"/.[!.]* "$2" 2>/dev/null
  # A pattern that matched nothing became a link of its own.
  rm -f "$2/*" "$2/.[!.]*"
}

# A file's time of change cannot be set back, so an edit shows even when it is undone.
stamps() {
  (cd /src && find . ! -type d -print0) | (cd /tmp/src && xargs -0 stat -c '%i:%s:%z|%n' 2>/dev/null)
}

cp -RP /src /tmp/src && cp -R /added/. /tmp/src && cd /tmp/src || exit 126
[ ! -d /installed ] || link_into /installed /tmp

export CI=true NO_COLOR=1 PYTHONDONTWRITEBYTECODE=1
export PATH="/tmp/src/node_modules/.bin:/tmp/src/.venv/bin:/tmp/.local/bin:$PATH"
# Both caches go by content, so they are safe to share between the sides. A test's result is never taken from one.
export GOCACHE=/cache/go CCACHE_DIR=/cache/ccache GOFLAGS="${GOFLAGS:-} -count=1" GOPROXY=off GOMAXPROCS=2

before=$(stamps)
sh -c "$1" </dev/null
code=$?
edited=$(printf '%s\n%s\n' "$before" "$(stamps)" | sort | uniq -u | head -n 1)
[ -z "$edited" ] || printf '\n%s %s\n' "$2" "${edited#*|./}"
exit "$code"
