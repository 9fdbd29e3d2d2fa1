/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A library to preload, which counts the steps by which a program changes the folder that
 * SABOTEUR_FOLDER names. From step SABOTEUR_STEP on the disk is full, or with SABOTEUR_KILLS the
 * program is killed there. Either way, half of a write gets through. With SABOTEUR_INTERRUPTS
 * the program gets Ctrl+C at that step instead. A program that ends by itself says how many steps
 * it took. */

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(function) ((__typeof__ (&(function))) dlsym (RTLD_NEXT, #function))

static const char *folder;
static long fatal_step;
static bool kills;
static bool interrupts;
static atomic_long n_steps;

__attribute__ ((constructor)) static void
start (void)
{
  const char *step = getenv ("SABOTEUR_STEP");

  folder = getenv ("SABOTEUR_FOLDER");
  fatal_step = step != NULL ? strtol (step, NULL, 10) : LONG_MAX;
  kills = getenv ("SABOTEUR_KILLS") != NULL;
  interrupts = getenv ("SABOTEUR_INTERRUPTS") != NULL;
  if (interrupts)
    (void) signal (SIGINT, SIG_DFL); /* a shell has its background jobs ignore it */
  unsetenv ("LD_PRELOAD");
}

__attribute__ ((destructor)) static void
finish (void)
{
  dprintf (STDERR_FILENO, "steps: %ld\n", (long) n_steps);
}

static bool
is_fatal (const char *path)
{
  long step = folder != NULL && strstr (path, folder) != NULL ? ++n_steps : 0;

  if (interrupts && step == fatal_step)
    kill (getpid (), SIGINT);

  return !interrupts && step >= fatal_step;
}

static bool
is_fatal_for_file (int fd)
{
  char link[32];
  char path[PATH_MAX] = "";

  return snprintf (link, sizeof link, "/proc/self/fd/%d", fd) > 0
         && readlink (link, path, sizeof path - 1) > 0 && is_fatal (path);
}

static int
strike (void)
{
  if (kills)
    kill (getpid (), SIGKILL);
  errno = ENOSPC;

  return -1;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): those of libc are reserved */

ssize_t
write (int fd, const void *data, size_t size)
{
  if (!is_fatal_for_file (fd))
    return REAL (write) (fd, data, size);

  REAL (write) (fd, data, size / 2);

  return strike ();
}

int
fsync (int fd)
{
  return is_fatal_for_file (fd) ? strike () : REAL (fsync) (fd);
}

int
mkdir (const char *path, mode_t mode)
{
  return access (path, F_OK) != 0 && is_fatal (path) ? strike () : REAL (mkdir) (path, mode);
}

int
rename (const char *from, const char *to)
{
  return is_fatal (to) ? strike () : REAL (rename) (from, to);
}

/* These two need no room. */
int
unlink (const char *path)
{
  return is_fatal (path) && kills ? strike () : REAL (unlink) (path);
}

int
rmdir (const char *path)
{
  return is_fatal (path) && kills ? strike () : REAL (rmdir) (path);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
