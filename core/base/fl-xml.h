/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-bundle.h"

/* libxml2 reads XML as a stream. It loads no DTD and expands no entity but the five standard ones.
 * Elements and attributes with a namespace prefix are left out. */

typedef struct
{
  const char *name;
  const char *parent;     /* "" for the root */
  const char *attributes; /* names and values in turn, each with its NUL; an empty name ends them */
} FlXmlElement;

/* The callbacks for one document. All but @start may be NULL. An error from @start is prefixed with
 * the file and the line. The text of one element may come in several calls. */
typedef struct
{
  gboolean (*start) (const FlXmlElement *element, gpointer data, GError **error);
  void (*end) (const char *name, gpointer data);
  void (*text) (const char *text, gsize length, gpointer data);
  void (*comment) (const char *text, gpointer data); /* from "<!--" to "-->" */
} FlXmlHandler;

gboolean fl_xml_read (FlEntry *entry, const FlXmlHandler *handler, gpointer data, GError **error);

/* Returns the name of the root element of the document that starts with @head, or NULL if @head is
 * not XML. */
char *fl_xml_dup_root_name (const char *head);

/* Whether @element is called @name, and lies directly in an element called @parent. */
gboolean fl_xml_is (const FlXmlElement *element, const char *parent, const char *name);

/* Returns the value of an attribute, or "" if the element lacks it. */
const char *fl_xml_get (const FlXmlElement *element, const char *name);

/* Reads an attribute that is a whole number up to @most. One that is absent gives 0. */
gboolean fl_xml_get_number (const FlXmlElement *element,
                            const char *name,
                            guint64 most,
                            guint64 *value,
                            GError **error);
