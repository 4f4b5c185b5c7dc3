# Runs the sandbox_setup command, $1, in a copy of the head. /tmp is the home folder, and the volume that is cached.
cp -RP /src /tmp/src && cd /tmp/src || exit 126
CI=true NO_COLOR=1 sh -c "$1" || exit

# Other commits will use this volume, so only what the command added may stay in it.
cd /src || exit 126
find . ! -type d -print0 | (cd /tmp/src && xargs -0 rm -f)
find . -depth -type d ! -name . -print0 | (cd /tmp/src && xargs -0 rmdir 2>/dev/null)
: >/tmp/.complete
