#!/bin/sh
# Runs in the guest. Answers each line "SECONDS BASE64-COMMAND" from the host with the line
# "STATUS BASE64-OUTPUT", and stops the machine when the host's end closes. Usage: commands.sh [PORT]
exec <>"${1:-$(echo /dev/vport*p1)}" >&0
echo ready
while read -r seconds script; do
    echo "$script" | base64 -d >/rig/command
    rm -f /rig/output
    timeout -s KILL "$seconds" /bin/sh /rig/command </dev/null >/rig/output 2>&1
    echo "$? $(base64 -w0 /rig/output)"
done
reboot -f
