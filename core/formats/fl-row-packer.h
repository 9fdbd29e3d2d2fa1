#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Packs @n_columns cells of text, each "0 " or "1 ", into @bits. Returns FALSE if the text holds
 * anything else, and then @bits are undefined. Reads 2 * @n_columns bytes, and writes one byte for
 * every eight columns or part of eight. */
typedef gboolean (*FlRowPackFunc) (const char *text, guint n_columns, guint8 *bits);

typedef struct
{
  const char *name;
  FlRowPackFunc pack;
} FlRowPacker;

/* The packers that this processor can run, fastest first. The last is plain C, and after it comes
 * an entry without a name. All give the same results. */
const FlRowPacker *fl_row_packer_list (void);

G_END_DECLS
