/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-xml.h"
#include "support.h"

static gboolean
note_start (const FlXmlElement *element, gpointer log, GError **error)
{
  g_string_append_printf (log, "[%s %s]", element->name, fl_xml_get (element, "v"));

  return TRUE;
}

static void
note_text (const char *text, gsize length, gpointer log)
{
  g_string_append_len (log, text, (gssize) length);
}

/* Returns the elements and the text of a document, or the message with which it is refused. */
static const char *
read_xml (const char *document)
{
  g_autoptr (FlBundle) bundle = NULL;
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  write_file ("a.xml", document);
  bundle = fl_bundle_new ("a.xml", 0, NULL, NULL);
  fl_xml_read (fl_bundle_get_entries (bundle)->pdata[0],
               &(FlXmlHandler){ .start = note_start, .text = note_text }, log, &error);

  return keep (g_strdup (error != NULL ? error->message : log->str));
}

static void
test_runner_output (void)
{
  g_assert_cmpstr (read_xml ("<a v='x&amp;&#10;y'>&lt;<![CDATA[<?xml &amp;]]></a>"), ==,
                   "[a x&\ny]<<?xml &amp;");
  g_assert_cmpstr (read_xml ("<a v='&#27;[1m'>\033[0m&#x1b;&#0;&#xD83D;</a>"), ==,
                   "[a \033[1m]\033[0m\033\ufffd\ufffd");
  g_assert_cmpstr (read_xml ("\n<?xml version='1.1' encoding='UTF-16'?><a v='caf\351 é'/>"), ==,
                   "[a café é]");
  g_assert_cmpstr (read_xml ("<a x:v='1'><x:b>c<d/></x:b><e/></a>"), ==, "[a ][e ]");
}

static void
test_long_document (void)
{
  g_autoptr (GString) document = g_string_new ("<a>");
  g_autoptr (GString) expected = g_string_new ("[a ]");

  for (guint i = 0; i < 60000; i++)
    {
      g_string_append (document, i < 30000 ? "<b v='é'/>&#27;\r\n" : "é€\r\n");
      g_string_append (expected, i < 30000 ? "[b é]\033\n" : "é€\n");
    }

  g_assert_true (g_str_equal (read_xml (g_string_append (document, "</a>")->str), expected->str));
}

static void
test_entities (void)
{
  g_autoptr (GString) bomb = g_string_new ("<!DOCTYPE a [<!ENTITY e0 'ha'>");

  for (guint i = 1; i <= 40; i++)
    g_string_append_printf (bomb, "<!ENTITY e%u '&e%u;&e%u;'>", i, i - 1, i - 1);
  assert_contains (read_xml (g_string_append (bomb, "]>\n<a>&e40;</a>")->str),
                   "a.xml:2: this file declares XML entities");

  write_file ("outside.txt", "outside");
  write_file ("a.dtd", "<!ENTITY e 'outside'><!ATTLIST a v CDATA 'outside'>");
  assert_contains (read_xml ("<!DOCTYPE a [<!ENTITY e SYSTEM 'outside.txt'>]><a>&e;</a>"),
                   "a.xml:1: this file declares XML entities");
  assert_contains (read_xml ("<!DOCTYPE a [<!ENTITY % d SYSTEM 'a.dtd'>%d;]><a>&e;</a>"),
                   "a.xml:1: this file declares XML entities");
  assert_contains (read_xml ("<!DOCTYPE a SYSTEM 'a.dtd'><a>&e;</a>"),
                   "a.xml:1: this is not sound");
  g_assert_cmpstr (read_xml ("<!DOCTYPE a SYSTEM 'a.dtd'><a/>"), ==, "[a ]");
}

static void
test_errors (void)
{
  assert_contains (read_xml ("<a>\n<b>\n</a>\n"), "a.xml:3: this is not sound XML");
  assert_contains (read_xml ("<a>\n<b v='"), "a.xml:2: the file ends before");
  assert_contains (read_xml ("<a>\n<b/>"), "a.xml:2: the file ends before");
  assert_contains (read_xml ("<a/>\n<a/>\n"), "a.xml:2: this is not sound XML");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/xml/reads-what-test-runners-write", test_runner_output);
  test_add ("/xml/reads-a-long-document-in-pieces", test_long_document);
  test_add ("/xml/loads-and-expands-no-entity", test_entities);
  test_add ("/xml/errors-name-the-line", test_errors);

  return g_test_run ();
}
