/* The tool of WineTest's pipelines. Its first argument says what to do; else it prints them all. */
#include <process.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

static int is(const char *word, const char *verb) { return !strcmp(word, verb); }

int main(int n, char **a) {
  if (is(a[1], "crash")) TerminateProcess(GetCurrentProcess(), 0xC0000005);
  if (is(a[1], "remove")) return !DeleteFileA(a[2]);
  if (is(a[1], "hold")) fopen(a[2], "a"), puts("holding"), fflush(stdout), Sleep(-1);
  if (is(a[1], "middle")) return _spawnl(_P_DETACH, "probe.exe", "probe", "hold", a[2], NULL) < 0;
  if (is(a[1], "tree")) _spawnl(_P_WAIT, a[0], "probe", "middle", a[2], NULL), Sleep(-1);
  if (is(a[1], "console")) {
    DWORD mode = 0;
    HANDLE screen = CreateFileA("CONOUT$", GENERIC_READ, 3, NULL, OPEN_EXISTING, 0, NULL);
    GetConsoleMode(screen, &mode);
    return !printf("code page %u, colours %s\n", GetConsoleOutputCP(), mode & 4 ? "on" : "off");
  }
  for (int i = 1; i < n; i++) printf("[%s]", a[i]);
  return 0;
}
