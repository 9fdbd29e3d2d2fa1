/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/fl-sniff.h"

#include <fnmatch.h>
#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-json-text.h"
#include "base/fl-names.h"
#include "base/fl-text.h"
#include "base/fl-xml.h"

/* Mocha's report comes after whatever the tests print. */
#define HEAD_BYTES ((gsize) 1 << 15)
#define LOG_BYTES ((gsize) 1 << 26)

static gboolean
is_archive (GBytes *head, const char *name)
{
  return fl_head_has (head, 0, "PK\3\4") || fl_head_has (head, 0, "7z\274\257")
         || fl_head_has (head, 257, "ustar");
}

const FlInputFormat fl_archive_format = { FL_CONTENT_ARCHIVE, .detect_binary = is_archive };

typedef struct
{
  const FlInputFormat *format;
  GRegex *regex; /* its pattern, compiled when it is first needed */
} Known;

/* Archives, and then every format of the registry. The list ends with a NULL format. */
static Known *
list_known (void)
{
  static Known *list;

  if (g_once_init_enter (&list))
    {
      GArray *all = g_array_new (TRUE, FALSE, sizeof (Known));

      g_array_append_vals (all, &(Known){ &fl_archive_format }, 1);
      for (guint i = 0; fl_formats[i] != NULL; i++)
        for (const FlInputFormat *format = fl_formats[i]; format != NULL; format = format->next)
          g_array_append_vals (all, &(Known){ format }, 1);
      g_once_init_leave (&list, (Known *) g_array_free (all, FALSE));
    }

  return list;
}

static gboolean
matches_pattern (Known *known, const char *head)
{
  return g_regex_match (fl_regex_get (&known->regex, known->format->pattern,
                                      G_REGEX_MULTILINE | G_REGEX_CASELESS | G_REGEX_RAW),
                        head, 0, NULL);
}

static const FlInputFormat *
sniff_text (GBytes *bytes)
{
  g_autofree char *head = fl_text_decode_bytes (bytes);
  g_autofree char *root = fl_xml_dup_root_name (head);
  const FlInputFormat *best = NULL;

  for (Known *known = list_known (); known->format != NULL; known++)
    {
      const FlInputFormat *format = known->format;

      if (root != NULL && format->detect_xml != NULL && format->detect_xml (root, head))
        return format;
      if (root == NULL && format->pattern != NULL
          && (best == NULL || format->priority > best->priority) && matches_pattern (known, head))
        best = format;
    }

  return best;
}

static const FlInputFormat *
sniff_name_and_head (const char *name, GBytes *head)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (Known *known = list_known (); known->format != NULL; known++)
    for (gsize i = 0; i < G_N_ELEMENTS (known->format->names) && known->format->names[i] != NULL;
         i++)
      if (fnmatch (known->format->names[i], lower, 0) == 0)
        return known->format;

  for (Known *known = list_known (); known->format != NULL; known++)
    if (known->format->detect_binary != NULL && known->format->detect_binary (head, name))
      return known->format;

  /* A database can hold any text. */
  return fl_head_has (head, 0, "SQLite format 3") ? NULL : sniff_text (head);
}

static gboolean
has_extension (const char *name, const char *const *extensions)
{
  const char *dot = strrchr (name, '.');

  return dot != NULL && fl_names_find (extensions, dot + 1) >= 0;
}

const FlInputFormat *
fl_sniff (FlEntry *entry)
{
  g_autofree char *name = fl_entry_dup_base_name (entry);
  gboolean is_json = has_extension (name, FL_STRV ("json"));

  /* To look at a file of an archive a second time, the archive has to be read from its start. */
  g_autoptr (GBytes) log = is_json && fl_bundle_is_archive (entry->bundle)
                               ? fl_entry_peek (entry, LOG_BYTES)
                               : NULL;
  g_autoptr (GBytes) head = log != NULL ? g_bytes_new_from_bytes (
                                log, 0, MIN (g_bytes_get_size (log), HEAD_BYTES))
                                        : fl_entry_peek (entry, HEAD_BYTES);
  const FlInputFormat *format;

  /* The program under test may be called "matrix". */
  if (fl_head_has (head, 0, "\177ELF"))
    return NULL;

  format = sniff_name_and_head (name, head);

  /* BugsJS puts each file into an archive of its own. */
  if (format == &fl_archive_format && g_str_equal (name, "test_results.json"))
    return &fl_mocha_format;
  if (format != NULL)
    return format;

  for (Known *known = list_known (); known->format != NULL; known++)
    if (has_extension (name, FL_STRV (known->format->extension)))
      return known->format;
  if (has_extension (name, FL_STRV ("tar", "tgz")) || g_str_has_suffix (entry->name, ".zip"))
    return fl_entry_is_archive (entry) ? &fl_archive_format : NULL;
  if (!is_json)
    return NULL;

  if (log == NULL)
    log = fl_entry_peek (entry, LOG_BYTES);

  return g_bytes_get_size (log) > HEAD_BYTES && sniff_text (log) == &fl_mocha_format
             ? &fl_mocha_format
             : NULL;
}

FlInventory *
fl_inventory_new (FlBundle *bundle, GError **error)
{
  static const char *const unlikely[] = { "c",   "cc",   "class", "cpp",  "css", "gcno", "gif", "h",
                                          "hpp", "html", "jar",   "java", "js",  "kt",   "md",  "o",
                                          "png", "py",   "pyc",   "sh",   "so",  "ts",   NULL };
  g_autoptr (FlInventory) self = g_hash_table_new_full (NULL, NULL, NULL,
                                                        (GDestroyNotify) g_ptr_array_unref);
  GPtrArray *entries = fl_bundle_get_entries (bundle);

  g_hash_table_insert (self, NULL, g_ptr_array_new ());
  for (Known *known = list_known (); known->format != NULL; known++)
    g_hash_table_insert (self, (gpointer) known->format, g_ptr_array_new ());

  for (guint i = 0; i < entries->len; i++)
    {
      FlEntry *entry = entries->pdata[i];
      gboolean is_unlikely = entries->len > 1 && has_extension (entry->name, unlikely);

      if (g_cancellable_set_error_if_cancelled (fl_entry_get_cancellable (entry), error))
        return NULL;
      g_ptr_array_add (fl_inventory_get (self, is_unlikely ? NULL : fl_sniff (entry)), entry);
      if (!fl_bundle_check_expansion (bundle, error))
        {
          g_prefix_error (error, "%s: ", fl_bundle_get_path (bundle));
          return NULL;
        }
    }

  return g_steal_pointer (&self);
}

gboolean
fl_inventory_check_nesting (FlInventory *self, GError **error)
{
  GPtrArray *unknown = fl_inventory_get (self, NULL);

  for (guint i = 0; i < unknown->len; i++)
    {
      FlEntry *entry = unknown->pdata[i];
      g_autoptr (GBytes) bytes = fl_entry_peek (entry, HEAD_BYTES);
      g_autofree char *head = fl_text_decode_bytes (bytes);
      g_autoptr (GError) cause = NULL;

      if (g_regex_match_simple ("\\A\\s*[{[]", head, 0, 0))
        g_free (fl_json_text_prepare (head, entry->path, &cause));
      if (g_error_matches (cause, FL_ERROR, FL_ERROR_UNSUPPORTED))
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return FALSE;
        }
    }

  return TRUE;
}

const FlInputFormat *
fl_inventory_choose (FlInventory *self, FlContent content)
{
  const FlInputFormat *best = NULL;
  guint most = 0;

  for (Known *known = list_known (); known->format != NULL; known++)
    if (known->format->content == content && fl_inventory_get (self, known->format)->len > most)
      {
        best = known->format;
        most = fl_inventory_get (self, best)->len;
      }

  return best;
}

void
fl_inventory_list (FlInventory *self,
                   FlContent content,
                   const FlInputFormat *except,
                   GPtrArray *entries)
{
  for (Known *known = list_known (); known->format != NULL; known++)
    if (known->format->content == content && known->format != except)
      g_ptr_array_extend (entries, fl_inventory_get (self, known->format), NULL, NULL);
}

const FlInputFormat *
fl_inventory_get_format (FlInventory *self, FlEntry *entry)
{
  Known *known = list_known ();

  while (known->format != NULL
         && !g_ptr_array_find (fl_inventory_get (self, known->format), entry, NULL))
    known++;

  return known->format;
}

gboolean
fl_inventory_check_filled (FlInventory *self, GError **error)
{
  GPtrArray *unknown = fl_inventory_get (self, NULL);

  for (guint i = 0; i < unknown->len; i++)
    {
      FlEntry *entry = unknown->pdata[i];
      gboolean is_report = fl_bundle_get_entries (entry->bundle)->len == 1
                           || g_regex_match_simple ("\\.(xml|json|info|lcov)$", entry->name,
                                                    G_REGEX_CASELESS | G_REGEX_RAW, 0);
      g_autoptr (GBytes) start = is_report ? fl_entry_peek (entry, 1) : NULL;

      if (start != NULL && g_bytes_get_size (start) == 0)
        return fl_fail_at (error, entry->path, 0, _ ("this file is empty, or cannot be read."));
    }

  return TRUE;
}

void
fl_warn_of_unread (GPtrArray *entries, const FlProgress *progress)
{
  if (entries->len > 0)
    fl_progress_warn (
        progress,
        ngettext (
            "%u file was not read, since reports of another kind take precedence: %s",
            "%u files were not read, since reports of another kind take precedence. One is %s",
            entries->len),
        entries->len, ((FlEntry *) entries->pdata[0])->path);
}
