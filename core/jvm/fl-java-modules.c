/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-java-modules.h"

#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"

static FlJavaModule *
find_by_folder (GPtrArray *modules, const char *folder)
{
  for (guint i = 0; i < modules->len; i++)
    if (g_str_equal (((FlJavaModule *) modules->pdata[i])->folder, folder))
      return modules->pdata[i];

  return NULL;
}

static GStrv
keep_within (GStrv folders, const char *module, const char *part)
{
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();
  g_autofree char *parent = g_build_filename (module, part, NULL);

  for (; *folders != NULL; folders++)
    if (fl_path_is_within (*folders, parent))
      g_strv_builder_add (kept, *folders);

  return g_strv_builder_end (kept);
}

/* Returns FALSE if one of the @folders is not a module's. */
static gboolean
add_modules (FlBuild *build, GStrv folders)
{
  g_autoptr (GRegex) standard = g_regex_new ("^(.+)/src/(main|test)/(java|kotlin)$", G_REGEX_RAW, 0,
                                             NULL);

  for (; *folders != NULL; folders++)
    {
      g_autoptr (GMatchInfo) match = NULL;
      g_autofree char *folder = g_regex_match (standard, *folders, 0, &match)
                                    ? g_match_info_fetch (match, 1)
                                    : NULL;
      FlJavaModule *module;

      if (folder == NULL)
        return FALSE;
      if (find_by_folder (build->java->modules, folder) != NULL)
        continue;

      module = fl_java_module_new (folder);
      module->sources = keep_within (build->layout->sources, folder, "src/main");
      module->tests = keep_within (build->layout->tests, folder, "src/test");
      g_ptr_array_add (build->java->modules, module);
    }

  return TRUE;
}

void
fl_jvm_find_modules (FlBuild *build)
{
  if (build->java->modules->len == 0 && build->harness->defects4j_bug == NULL
      && build->layout->top == NULL
      && !(add_modules (build, build->layout->sources)
           && add_modules (build, build->layout->tests)))
    g_ptr_array_set_size (build->java->modules, 0);
}

const FlJavaModule *
fl_jvm_get_module (const FlBuild *build, const char *folder)
{
  return find_by_folder (build->java->modules, folder);
}

/* One module can lie within another. */
const FlJavaModule *
fl_jvm_find_owner (const FlBuild *build, const char *path)
{
  g_autofree char *full_path = g_canonicalize_filename (path, build->folder);
  g_autofree char *inner = fl_path_is_within (full_path, build->folder)
                               ? g_strconcat (full_path + strlen (build->folder) + 1, "/", NULL)
                               : NULL;
  const FlJavaModule *innermost = NULL;

  for (guint i = 0; i < build->java->modules->len; i++)
    {
      const FlJavaModule *module = build->java->modules->pdata[i];

      if (fl_strings_contain (module->classes, full_path)
          || fl_strings_contain (module->test_classes, full_path)
          || (inner != NULL && fl_java_module_has_file (module, inner)))
        return module;
      if (inner != NULL && fl_path_is_within (inner, module->folder)
          && (innermost == NULL || fl_path_is_within (module->folder, innermost->folder)))
        innermost = module;
    }

  return innermost;
}

/* How near one module is to another that uses it. */
typedef enum
{
  NEARNESS_OWN,
  NEARNESS_NEEDED,
  NEARNESS_OTHER,
} Nearness;

static Nearness
judge_nearness (const FlJavaModule *module, const FlJavaModule *other, const char *build_files)
{
  if (other == NULL || other == module)
    return NEARNESS_OWN;
  if (fl_strings_contain (module->needs, other->folder)
      || (!module->is_built && strstr (build_files, fl_path_get_name (other->folder)) != NULL))
    return NEARNESS_NEEDED;

  return NEARNESS_OTHER;
}

GPtrArray *
fl_jvm_order_folders (const FlBuild *build, const FlJavaModule *module, GPtrArray *folders)
{
  g_autofree char *build_files = module != NULL ? fl_jvm_load_build_files (build, module->folder)
                                                : NULL;
  Nearness last = module != NULL && module->is_built ? NEARNESS_NEEDED : NEARNESS_OTHER;
  GPtrArray *ordered = g_ptr_array_new_with_free_func (g_free);

  for (Nearness turn = NEARNESS_OWN; turn <= last; turn++)
    for (guint i = 0; i < folders->len; i++)
      {
        const FlJavaModule *owner = module != NULL ? fl_jvm_find_owner (build, folders->pdata[i])
                                                   : NULL;

        if (judge_nearness (module, owner, build_files) == turn)
          g_ptr_array_add (ordered, g_strdup (folders->pdata[i]));
      }

  return ordered;
}

GPtrArray *
fl_jvm_list_libraries (const FlBuild *build, const FlJavaModule *module)
{
  GPtrArray *libraries = g_ptr_array_new_with_free_func (g_free);
  gboolean has_own = module != NULL && module->is_built;

  if (has_own)
    fl_strings_append (libraries, module->libraries);

  /* The build's list begins with the libraries of all the modules. */
  for (guint i = has_own ? build->java->tool_libraries->len : 0; i < build->java->libraries->len;
       i++)
    g_ptr_array_add (libraries, g_strdup (build->java->libraries->pdata[i]));

  return libraries;
}
