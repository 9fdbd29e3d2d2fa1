/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-xml.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/chvalid.h>
#include <libxml/parser.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-limits.h"
#include "base/fl-text.h"

#define PIECE_BYTES ((gsize) 1 << 16)

/* Test runners write control characters, such as those of a terminal's colours, and XML forbids
 * them. libxml2 is given the unassigned character U+EFF00 + c for the control character c, and the
 * handler gets c back. U+EFF00 itself stands for nothing. */
#define STAND_IN_PREFIX "\xf3\xaf\xbc"

/* The third alternative turns the XML declaration into an ordinary processing instruction, since
 * the text is already decoded, and blank lines may come before it. */
#define FORBIDDEN                                                                                  \
  "[\\x01-\\x08\\x0b-\\x1f]|\\xef\\xbf[\\xbe\\xbf]|<\\?(?=xml)|&#(x[[:xdigit:]]+|\\d+);"

typedef struct
{
  FlEntry *entry;
  const FlXmlHandler *handler;
  gpointer data;
  xmlParserCtxt *parser;
  GPtrArray *open;  /* the names of the elements around the parser's position */
  guint n_ignored;  /* how many more are open, from the outermost one with a prefix inwards */
  GString *scratch; /* the text or the attributes that the handler is being given */
  gboolean declares_entities;
  gboolean is_at_end;
  GError *error; /* the first; the handler is not called after it */
} Reader;

static gboolean
replace_forbidden (const GMatchInfo *match, GString *text, gpointer data)
{
  g_autofree char *found = g_match_info_fetch (match, 0);
  guint64 character = *found != '&'     ? g_utf8_get_char (found)
                      : found[2] == 'x' ? g_ascii_strtoull (found + 3, NULL, 16)
                                        : g_ascii_strtoull (found + 2, NULL, 10);

  if (*found == '<')
    g_string_append (text, "<?" STAND_IN_PREFIX "\x80");
  else if (character > 0xffff || xmlIsCharQ (character))
    g_string_append (text, found);
  else if (character > 0 && character < ' ')
    g_string_append_c (g_string_append (text, STAND_IN_PREFIX), (char) (0x80 + character));
  else
    g_string_append (text, "\ufffd");

  return FALSE;
}

/* Appends text from libxml2 to the scratch, with control characters for their stand-ins. */
static GString *
restore (Reader *self, const xmlChar *start, gsize length)
{
  const char *text = (const char *) start;
  const char *end = text + length;

  for (const char *found; (found = memmem (text, end - text, STAND_IN_PREFIX, 3)) != NULL;
       text = found + 4)
    {
      g_string_append_len (self->scratch, text, found - text);
      if (found[3] != '\x80')
        g_string_append_c (self->scratch, (char) (found[3] & 0x3f));
    }

  return g_string_append_len (self->scratch, text, end - text);
}

static gboolean
is_listening (Reader *self)
{
  g_string_truncate (self->scratch, 0);

  return self->error == NULL && self->n_ignored == 0;
}

/* An attribute is five pointers: its name, prefix and namespace, and the two ends of its value. The
 * defaults from a DTD come last, and are left out. */
static void
on_start (void *data,
          const xmlChar *name,
          const xmlChar *prefix,
          const xmlChar *uri,
          int n_namespaces,
          const xmlChar **namespaces,
          int n_attributes,
          int n_defaults,
          const xmlChar **attribute)
{
  Reader *self = data;
  const char *parent = self->open->pdata[self->open->len - 1];
  g_autoptr (GError) cause = NULL;

  self->n_ignored += self->n_ignored > 0 || prefix != NULL;
  if (!is_listening (self))
    return;

  for (int i = n_defaults; i < n_attributes; i++, attribute += 5)
    if (attribute[1] == NULL)
      {
        g_string_append_c (g_string_append (self->scratch, (const char *) attribute[0]), '\0');
        g_string_append_c (restore (self, attribute[3], attribute[4] - attribute[3]), '\0');
      }

  g_ptr_array_add (self->open, (gpointer) name);
  if (!self->handler->start (&(FlXmlElement){ (const char *) name, parent, self->scratch->str },
                             self->data, &cause))
    fl_set_error_at (&self->error, self->entry->path, xmlSAX2GetLineNumber (self->parser), "%s",
                     cause->message);
}

static void
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Reader *self = data;

  if (!is_listening (self))
    {
      self->n_ignored -= self->n_ignored > 0;
      return;
    }

  g_ptr_array_remove_index (self->open, self->open->len - 1);
  if (self->handler->end != NULL)
    self->handler->end ((const char *) name, self->data);
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  Reader *self = data;

  if (self->handler->text == NULL || !is_listening (self))
    return;

  restore (self, text, length);
  self->handler->text (self->scratch->str, self->scratch->len, self->data);
}

static void
on_comment (void *data, const xmlChar *text)
{
  Reader *self = data;

  if (self->handler->comment != NULL && is_listening (self))
    {
      g_string_printf (self->scratch, "<!--%s-->", text);
      self->handler->comment (self->scratch->str, self->data);
    }
}

/* Nothing stores the entity, so any reference to it is an error, and nothing expands or loads. */
static void
on_entity (void *data,
           const xmlChar *name,
           int type,
           const xmlChar *public_id,
           const xmlChar *system_id,
           xmlChar *content)
{
  ((Reader *) data)->declares_entities = TRUE;
}

/* In a document with a DTD, libxml2 would leave out an unknown entity and go on. */
static void
on_error (void *data, const xmlError *problem)
{
  Reader *self = data;
  g_autofree char *message = g_utf8_make_valid (problem->message ? problem->message : "", -1);

  if (self->error != NULL
      || (problem->level != XML_ERR_FATAL && problem->code != XML_WAR_UNDECLARED_ENTITY))
    return;

  g_strchomp (g_strdelimit (message, "\n", ' '));
  if (self->is_at_end)
    fl_set_error_at (&self->error, self->entry->path, problem->line,
                     _ ("the file ends before its XML elements do. Was it cut off?"));
  else
    fl_set_error_at (&self->error, self->entry->path, problem->line,
                     self->declares_entities
                         ? _ ("this file declares XML entities, which Faultline never loads: %s")
                         : _ ("this is not sound XML: %s"),
                     message);
}

static void
parse_piece (Reader *self, const char *bytes, gsize size)
{
  static GRegex *cache;
  GRegex *forbidden = fl_regex_get (&cache, FORBIDDEN, G_REGEX_RAW | G_REGEX_OPTIMIZE);
  g_autofree char *text = fl_text_decode (bytes, size);
  g_autofree char *allowed = NULL;

  allowed = g_regex_replace_eval (forbidden, text, -1, 0, 0, replace_forbidden, NULL, NULL);
  xmlParseChunk (self->parser, allowed, (int) strlen (allowed), FALSE);
}

/* Each piece ends before a "<", so that no character, reference or line ending is cut in two. */
static void
parse_stream (Reader *self, GInputStream *stream)
{
  g_autoptr (GString) pending = g_string_new (NULL);
  guint64 n_read = 0;

  for (gsize got = PIECE_BYTES; got == PIECE_BYTES && self->error == NULL;)
    {
      gsize start = pending->len;
      char *fresh = g_string_set_size (pending, start + PIECE_BYTES)->str + start;
      const char *end;

      if (!g_input_stream_read_all (stream, fresh, PIECE_BYTES, &got,
                                    fl_entry_get_cancellable (self->entry), &self->error))
        {
          g_prefix_error (&self->error, "%s: ", self->entry->path);
          return;
        }

      n_read += got;
      end = got < PIECE_BYTES ? fresh + got : memrchr (fresh, '<', got);
      if (fl_entry_check_expansion (self->entry, n_read, FL_LIMIT_EXPANDED_FILE_BYTES, &self->error)
          && start >= FL_LIMIT_LINE_BYTES)
        fl_set_error_at (&self->error, self->entry->path, xmlSAX2GetLineNumber (self->parser),
                         _ ("this line is longer than the limit of %u MiB."),
                         (guint) (FL_LIMIT_LINE_BYTES >> 20));
      if (self->error == NULL && end != NULL)
        {
          parse_piece (self, pending->str, end - pending->str);
          g_string_erase (pending, 0, end - pending->str);
        }
    }

  self->is_at_end = TRUE;
  xmlParseChunk (self->parser, NULL, 0, TRUE);
}

gboolean
fl_xml_read (FlEntry *entry, const FlXmlHandler *handler, gpointer data, GError **error)
{
  /* There is no callback that finds an entity or loads a DTD. libxml2 2.12 added the "const" to the
   * type of the callback for errors. */
  xmlSAXHandler callbacks = { .initialized = XML_SAX2_MAGIC,
                              .startElementNs = on_start,
                              .endElementNs = on_end,
                              .characters = on_text,
                              .ignorableWhitespace = on_text,
                              .cdataBlock = on_text,
                              .comment = on_comment,
                              .entityDecl = on_entity,
                              .serror = (xmlStructuredErrorFunc) on_error };
  g_autoptr (GInputStream) bytes = fl_entry_open (entry, error);
  g_autoptr (GInputStream) stream = bytes != NULL ? fl_text_wrap (bytes, entry->path, error) : NULL;
  g_autoptr (GPtrArray) open = g_ptr_array_new ();
  g_autoptr (GString) scratch = g_string_new (NULL);
  Reader self = { entry, handler, data, .open = open, .scratch = scratch };

  if (stream == NULL)
    return FALSE;

  xmlInitParser ();
  g_ptr_array_add (open, (gpointer) "");
  self.parser = xmlCreatePushParserCtxt (&callbacks, &self, NULL, 0, NULL);

  /* Without XML_PARSE_NOENT, "&amp;" would stay a reference in the value of an attribute. */
  xmlCtxtUseOptions (self.parser, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE);
  parse_stream (&self, stream);
  xmlFreeDoc (self.parser->myDoc);
  xmlFreeParserCtxt (self.parser);

  if (self.error != NULL)
    g_propagate_error (error, self.error);

  return self.error == NULL;
}

char *
fl_xml_dup_root_name (const char *head)
{
  const char *p = head + strspn (head, " \t\n");

  if (*p != '<')
    return NULL;

  while (p != NULL && !g_ascii_isalpha (p[1]))
    {
      p = g_str_has_prefix (p, "<!--") ? strstr (p, "-->") : p + 1;
      p = p != NULL ? strchr (p, '<') : NULL;
    }

  return p != NULL ? g_strndup (p + 1, strcspn (p + 1, " \t\n/>")) : NULL;
}

gboolean
fl_xml_is (const FlXmlElement *element, const char *parent, const char *name)
{
  return g_str_equal (element->name, name) && g_str_equal (element->parent, parent);
}

const char *
fl_xml_get (const FlXmlElement *element, const char *name)
{
  for (const char *key = element->attributes; *key != '\0';)
    {
      const char *value = key + strlen (key) + 1;

      if (g_str_equal (key, name))
        return value;
      key = value + strlen (value) + 1;
    }

  return "";
}

gboolean
fl_xml_get_number (const FlXmlElement *element,
                   const char *name,
                   guint64 most,
                   guint64 *value,
                   GError **error)
{
  const char *text = fl_xml_get (element, name);
  g_autofree char *excerpt = NULL;

  *value = 0;
  if (*text == '\0' || g_ascii_string_to_unsigned (text, 10, 0, most, value, NULL))
    return TRUE;

  excerpt = fl_text_excerpt (text);

  return fl_fail (error, FL_ERROR_INVALID,
                  _ ("%s of <%s> is “%s”, which is not a count or a line."), name, element->name,
                  excerpt);
}
