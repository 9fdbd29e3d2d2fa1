/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-memory.h"

#include <sys/mman.h>

#define HUGE_PAGE ((gsize) 2 << 20)

void
fl_memory_expect_use (gpointer start, gsize size)
{
#ifdef MADV_HUGEPAGE
  gsize skip = -(guintptr) start % HUGE_PAGE;

  if (size >= skip + HUGE_PAGE)
    madvise ((char *) start + skip, (size - skip) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
}
