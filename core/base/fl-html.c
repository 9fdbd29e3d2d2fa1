/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-html.h"

#include <libxml/HTMLparser.h>

#include "base/fl-containers.h"
#include "base/fl-text.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)

static void
append_nodes (GString *text, const xmlNode *node)
{
  for (; node != NULL; node = node->next)
    {
      const char *name = node->type == XML_ELEMENT_NODE ? (const char *) node->name : "";
      gboolean is_paragraph = g_strv_contains (
          FL_STRV ("p", "pre", "blockquote", "table", "h1", "h2", "h3", "h4", "h5", "h6"), name);
      gboolean ends_line = g_strv_contains (FL_STRV ("br", "div", "li", "tr"), name);

      if (node->type == XML_TEXT_NODE)
        g_string_append (text, (const char *) node->content);
      else if (*name != '\0')
        append_nodes (text, node->children);

      if (is_paragraph)
        g_string_append (text, "\n\n");
      else if (ends_line
               && (node->next == NULL || node->next->type != XML_TEXT_NODE
                   || *node->next->content != '\n'))
        g_string_append_c (text, '\n');
    }
}

char *
fl_html_dup_text (const char *html)
{
  static GRegex *blank_lines;
  g_autoptr (xmlDoc) document = htmlReadDoc ((const xmlChar *) html, NULL, "UTF-8",
                                             HTML_PARSE_RECOVER | HTML_PARSE_NOERROR
                                                 | HTML_PARSE_NOWARNING | HTML_PARSE_NONET);
  g_autoptr (GString) text = g_string_new (NULL);

  if (document != NULL)
    append_nodes (text, document->children);

  return g_strstrip (g_regex_replace_literal (
      fl_regex_get (&blank_lines, "\\n(?:[ \\t\\r]*+\\n){2,}+", G_REGEX_RAW), text->str, -1, 0,
      "\n\n", 0, NULL));
}
