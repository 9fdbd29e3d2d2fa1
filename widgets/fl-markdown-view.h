/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Shows a page of Markdown from the program's resources. When the user follows a link to another
 * page or to a heading, it emits "link-followed" with the target, such as "/folder/page.md#name".
 * Links to the web open in the browser. */
#define FL_TYPE_MARKDOWN_VIEW (fl_markdown_view_get_type ())
G_DECLARE_FINAL_TYPE (FlMarkdownView, fl_markdown_view, FL, MARKDOWN_VIEW, GtkBox)

/* Replaces the contents by the page at the resource @path. */
void fl_markdown_view_load (FlMarkdownView *self, const char *path);

/* Returns the label of the heading with this @anchor, as GitHub makes them, or NULL. The empty
 * anchor is that of the first heading. */
GtkLabel *fl_markdown_view_get_heading (FlMarkdownView *self, const char *anchor);
