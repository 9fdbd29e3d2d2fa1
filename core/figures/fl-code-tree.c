/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "figures/fl-code-tree.h"

#include <glib/gi18n.h>

/* The nodes that hold a scope's lines, from the root down. The last may be NULL. */
typedef struct
{
  FlCodeNode *nodes[4];
} Path;

typedef struct
{
  FlCodeTree *tree;
  GHashTable *packages;
  GHashTable *classes;
} Builder;

static void
free_node (gpointer data)
{
  FlCodeNode *node = data;

  g_free (node->label);
  g_free (node->name);
  g_clear_pointer (&node->children, g_ptr_array_unref);
  g_free (node);
}

static FlCodeNode *
add_node (FlCodeNode *parent, const char *name, const char *label)
{
  FlCodeNode *node = g_new0 (FlCodeNode, 1);

  node->name = g_strdup (name);
  node->label = g_strdup (label);
  if (parent->children == NULL)
    parent->children = g_ptr_array_new_with_free_func (free_node);
  g_ptr_array_add (parent->children, node);

  return node;
}

static FlCodeNode *
ensure_node (GHashTable *known, FlCodeNode *parent, const char *name, const char *label)
{
  FlCodeNode *node = g_hash_table_lookup (known, name);

  if (node == NULL)
    {
      node = add_node (parent, name, label);
      g_hash_table_insert (known, node->name, node);
    }

  return node;
}

/* Without a class, a file stands in for it and a folder for the package. */
static Path
add_leaf (Builder *self, const FlScope *scope, const char *file)
{
  gboolean has_class = *scope->class_name != '\0';
  const char *owner = has_class ? scope->class_name : file;
  const char *separator = strrchr (owner, has_class ? '.' : '/');
  const char *label = separator != NULL ? separator + 1 : owner;
  g_autofree char *package = g_strndup (owner, separator != NULL ? separator - owner : 0);
  Path path = { { self->tree->root } };

  path.nodes[1] = ensure_node (self->packages, self->tree->root, package,
                               *package != '\0' ? package : _ ("(top level)"));
  if (*scope->method == '\0')
    path.nodes[2] = add_node (path.nodes[1], owner, label);
  else
    {
      g_autofree char *name = g_strconcat (owner, "#", scope->method, NULL);
      g_autofree char *method = g_strndup (scope->method, strcspn (scope->method, "("));

      path.nodes[2] = ensure_node (self->classes, path.nodes[1], owner, label);
      path.nodes[3] = add_node (path.nodes[2], name, method);
    }

  g_ptr_array_add (self->tree->leaves, path.nodes[path.nodes[3] != NULL ? 3 : 2]);

  return path;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  const FlCodeNode *first = *(FlCodeNode *const *) a, *second = *(FlCodeNode *const *) b;

  if (first->n_lines != second->n_lines)
    return first->n_lines < second->n_lines ? 1 : -1;

  /* Not by score, so that the map stays the same under another formula. */
  return strcmp (first->name, second->name);
}

static void
sort_children (FlCodeNode *node)
{
  if (node->children == NULL)
    return;

  g_ptr_array_sort (node->children, compare_sizes);
  for (guint i = 0; i < node->children->len; i++)
    sort_children (node->children->pdata[i]);
}

static gboolean *
find_faults (FlElements *elements, FlFaults *faults)
{
  gboolean *faulty = g_new0 (gboolean, fl_elements_get_count (elements) + 1);
  g_autoptr (GPtrArray) located = faults != NULL ? fl_faults_locate (faults, elements, NULL) : NULL;

  for (guint i = 0; located != NULL && i < located->len; i++)
    {
      GArray *candidates = located->pdata[i];

      for (guint j = 0; j < candidates->len; j++)
        faulty[g_array_index (candidates, guint, j)] = TRUE;
    }

  return faulty;
}

FlCodeTree *
fl_code_tree_new (FlRanking *ranking, FlFaults *faults)
{
  FlElements *elements = fl_ranking_get_elements (ranking);
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  g_autoptr (GHashTable) packages = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) classes = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree Path *paths = g_new0 (Path, fl_spectrum_get_n_scopes (spectrum) + 1);
  g_autofree gboolean *faulty = find_faults (elements, faults);
  FlCodeTree *self = g_new0 (FlCodeTree, 1);
  Builder builder = { self, packages, classes };

  self->root = g_new0 (FlCodeNode, 1);
  self->leaves = g_ptr_array_new ();

  /* In the order of the ranking, the first line that a node meets is its best. */
  for (guint position = 0; position < fl_elements_get_count (elements); position++)
    {
      guint line = fl_ranking_get_element_at (ranking, position);
      const FlElement *element = fl_elements_get (elements, line);
      Path *path = &paths[element->scope];
      gboolean is_new = path->nodes[0] == NULL;

      if (is_new)
        *path = add_leaf (&builder, fl_spectrum_get_scope (spectrum, element->scope),
                          element->file);

      for (gsize i = 0; i < G_N_ELEMENTS (path->nodes) && path->nodes[i] != NULL; i++)
        {
          FlCodeNode *node = path->nodes[i];

          if (node->n_lines++ == 0)
            {
              node->best_leaf = self->leaves->len - 1;
              node->best_line = line;
            }
          node->n_leaves += is_new;
          node->faulty |= faulty[line];
        }
    }
  sort_children (self->root);

  return self;
}

void
fl_code_tree_free (FlCodeTree *self)
{
  free_node (self->root);
  g_ptr_array_unref (self->leaves);
  g_free (self);
}
