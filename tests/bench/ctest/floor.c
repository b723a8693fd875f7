/*
 * The least that a run of tests has to do, with no planning, no records and no reports.
 *
 *   floor PROGRAM COUNT PROBE...
 *
 * Each PROBE is a list of variables, divided by commas. All at once, a process for each loads the
 * driver that they name and lists its devices. Then PROGRAM runs COUNT times, two at a time, each in
 * a session of its own, with a scratch folder and an output file.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void check(int holds, const char *what) {
  if (!holds) {
    fprintf(stderr, "floor: %s failed\n", what);
    _exit(1);
  }
}

static void await_all(void) {
  for (int status; wait(&status) > 0;) check(status == 0, "a child");
}

static void probe(char *variables) {
  for (char *one = strtok(variables, ","); one; one = strtok(NULL, ",")) putenv(one);
  void *loader = dlopen("libOpenCL.so.1", RTLD_LAZY);
  check(loader != NULL, "loading the ICD loader");
  int (*platforms)(unsigned, void **, unsigned *) = dlsym(loader, "clGetPlatformIDs");
  int (*devices)(void *, long, unsigned, void **, unsigned *) = dlsym(loader, "clGetDeviceIDs");
  void *platform;
  unsigned count;
  check(platforms(1, &platform, NULL) == 0, "clGetPlatformIDs");
  devices(platform, 0xFFFFFFFF, 0, NULL, &count);
}

static void work(char *program, int count, const char *scratch, const char *output) {
  posix_spawnattr_t session;
  posix_spawnattr_init(&session);
  posix_spawnattr_setflags(&session, POSIX_SPAWN_SETSID);
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, 1, output, O_WRONLY | O_CREAT | O_EXCL, 0666);
  posix_spawn_file_actions_adddup2(&streams, 1, 2);
  char *argv[] = {program, NULL};
  for (pid_t child; count > 0; count--) {
    check(mkdir(scratch, 0777) == 0, "mkdir");
    check(posix_spawn(&child, program, &streams, &session, argv, environ) == 0, program);
    await_all();
    check(unlink(output) == 0 && rmdir(scratch) == 0, "tidying");
  }
}

int main(int argc, char **argv) {
  check(argc > 2, "reading the arguments");
  for (int i = 3; i < argc; i++) {
    if (fork() == 0) {
      probe(argv[i]);
      _exit(0);
    }
  }
  await_all();
  int count = atoi(argv[2]);
  if (fork() == 0) {
    work(argv[1], count / 2, "scratch1", "output1");
    _exit(0);
  }
  if (fork() == 0) {
    work(argv[1], count - count / 2, "scratch2", "output2");
    _exit(0);
  }
  await_all();
}
