printf 'one\r\ntwo *\n\n'
echo three >&2
if [ "${1:-}" = slowly ]; then sleep 30; fi
