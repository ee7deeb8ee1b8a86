// Usage: measure INPUT OUTPUT COMMAND... Prints exit code, CPU ms, wall ms and peak KB.
// Node cannot ask for a child's resource usage, and GNU time rounds to 10 ms.
#include <chrono>
#include <cstdio>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int, char** argv) {
  auto start = std::chrono::steady_clock::now();
  if (fork() == 0) {
    if (freopen(argv[1], "r", stdin) && freopen(argv[2], "w", stdout)) execvp(argv[3], argv + 3);
    _exit(127);
  }
  int status;
  rusage usage;
  wait3(&status, 0, &usage);
  std::chrono::duration<double, std::milli> wall = std::chrono::steady_clock::now() - start;
  auto ms = [](timeval time) { return time.tv_sec * 1e3 + time.tv_usec / 1e3; };
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;
#endif
  printf("%d %f %f %ld\n", WIFEXITED(status) ? WEXITSTATUS(status) : -1, ms(usage.ru_utime) + ms(usage.ru_stime), wall.count(), usage.ru_maxrss);
}
