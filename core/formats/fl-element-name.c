#include "formats/fl-element-name.h"

#include "base/fl-number.h"

static gboolean
is_file_name (const char *name)
{
  static const char *const extensions[] = { ".java", ".kt", ".scala", ".js", ".mjs",
                                            ".ts",   ".py", ".c",     ".cpp" };

  for (gsize i = 0; i < G_N_ELEMENTS (extensions); i++)
    if (g_str_has_suffix (name, extensions[i]))
      return TRUE;

  return strchr (name, '/') != NULL;
}

void
fl_element_name_split (char *name, FlScore *row)
{
  char *mark = name + strlen (name);
  char *dollar;

  while (mark > name && g_ascii_isdigit (mark[-1]))
    mark--;
  if (mark > name + 1 && (mark[-1] == ':' || mark[-1] == '#')
      && fl_number_parse_line (mark, &row->line))
    mark[-1] = '\0';

  mark = name + strcspn (name, "#:");
  if (*mark == '\0' && strchr (name, '(') != NULL)
    mark = g_strrstr_len (name, strchr (name, '(') - name, ".");
  if (mark != NULL && *mark != '\0')
    {
      row->method = mark + strspn (mark, "#:.");
      *mark = '\0';
    }

  dollar = strchr (name, '$');
  if (is_file_name (name))
    row->file = name;
  else
    row->class_name = name + (dollar == name);
}
