#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Says that a large block is about to be filled. With small pages, faulting it in would take as
 * long as filling it. The block should not grow afterwards: it would have to be copied. */
void fl_memory_expect_use (gpointer start, gsize size);

G_END_DECLS
