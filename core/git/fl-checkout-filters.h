/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-snapshot.h"

/* What git does to the files of a snapshot when it checks them out: it converts line endings,
 * expands $Id$ and changes the encoding. These follow the snapshot's own .gitattributes, and not
 * those of the repository's work tree. Filters that are programs are never run. */
typedef struct _FlCheckoutFilters FlCheckoutFilters;

FlCheckoutFilters *fl_checkout_filters_new (FlSnapshot *snapshot, GError **error);
void fl_checkout_filters_free (FlCheckoutFilters *self);

GBytes *fl_checkout_filters_apply (FlCheckoutFilters *self,
                                   const char *path,
                                   GBytes *contents,
                                   GError **error);

/* Whether any of those applies to text at @path. */
gboolean fl_checkout_filters_may_change (FlCheckoutFilters *self, const char *path);

/* The first tells whether the attributes put @path in Git LFS. The second tells whether its
 * committed @contents also point to a file that the clone lacks; the pointer is then written. */
gboolean fl_checkout_filters_is_in_lfs (FlCheckoutFilters *self, const char *path);
gboolean fl_checkout_filters_lacks_lfs_file (FlCheckoutFilters *self,
                                             const char *path,
                                             GBytes *contents);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCheckoutFilters, fl_checkout_filters_free)
