#include "model/fl-session.h"

#include "base/fl-names.h"
#include "study/fl-spectra.h"
#include "study/fl-study-file.h"
#include "study/fl-techniques.h"

struct _FlSession
{
  GObject parent_instance;

  FlStudy *study;
  GListStore *bugs;
  FlBugItem *bug;
  FlFormula *formula;
  FlTieRule ties;
  FlCase *current;
  GCancellable *loading; /* of the next case */
  guint n_openings;      /* only the latest counts */
};

G_DEFINE_FINAL_TYPE (FlSession, fl_session, G_TYPE_OBJECT)

enum
{
  PROP_TITLE = 1,
  PROP_BUG,
  PROP_FORMULA,
  PROP_TIES,
  PROP_CASE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

typedef struct
{
  FlBugItem *item;
  FlFormula *formula;
  FlTieRule ties;
  FlCase *earlier;
} CaseRequest;

static void
free_case_request (gpointer data)
{
  CaseRequest *request = data;

  g_object_unref (request->item);
  fl_formula_unref (request->formula);
  g_clear_object (&request->earlier);
  g_free (request);
}

static void
load_case_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  CaseRequest *request = data;

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (
        task,
        fl_case_new (request->item, request->formula, request->ties, request->earlier, cancellable),
        g_object_unref);
}

static void
set_case (FlSession *self, FlCase *loaded)
{
  if (g_set_object (&self->current, loaded))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CASE]);
}

static void
on_case_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (FlCase) loaded = g_task_propagate_pointer (G_TASK (result), NULL);

  if (loaded != NULL)
    set_case (FL_SESSION (source), loaded);
}

static void
load_case (FlSession *self)
{
  g_autoptr (GTask) task = NULL;
  CaseRequest request;

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  if (self->bug == NULL)
    {
      set_case (self, NULL);
      return;
    }

  request = (CaseRequest){ g_object_ref (self->bug), fl_formula_ref (self->formula), self->ties };
  g_set_object (&request.earlier, self->current);
  self->loading = g_cancellable_new ();
  task = g_task_new (self, self->loading, on_case_loaded, NULL);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), free_case_request);
  g_task_run_in_thread (task, load_case_in_thread);
}

void
fl_session_set_bug (FlSession *self, FlBugItem *item)
{
  if (g_set_object (&self->bug, item))
    {
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUG]);
      load_case (self);
    }
}

typedef struct
{
  guint number;
  char *path;
  char *bug;
  FlStudy *study;
  GPtrArray *items;
  FlBugItem *first;
} Opening;

static void
free_opening (gpointer data)
{
  Opening *opening = data;

  g_free (opening->path);
  g_free (opening->bug);
  g_clear_pointer (&opening->study, fl_study_unref);
  g_ptr_array_unref (opening->items);
  g_free (opening);
}

static void
open_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Opening *opening = data;
  g_autoptr (GPtrArray) bugs = NULL;
  GError *error = NULL;
  const FlBug *wanted;

  opening->study = fl_study_open (opening->path, &error);
  if (opening->study == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  bugs = fl_study_list_bugs (opening->study);
  wanted = opening->bug != NULL ? fl_study_find_bug (opening->study, opening->bug) : NULL;
  for (guint i = 0; i < bugs->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      FlBugItem *item = fl_bug_item_new (opening->study, bugs->pdata[i]);

      g_ptr_array_add (opening->items, item);
      if (wanted != NULL ? wanted == bugs->pdata[i]
                         : opening->first == NULL
                               && fl_spectra_has (opening->study, bugs->pdata[i], FL_VERSION_VD4J))
        opening->first = item;
    }

  if (opening->first == NULL && opening->items->len > 0)
    opening->first = opening->items->pdata[0];
  g_task_return_boolean (task, TRUE);
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer data)
{
  FlSession *self = FL_SESSION (source);
  Opening *opening = g_task_get_task_data (G_TASK (result));
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error) && opening->number == self->n_openings)
    {
      g_clear_pointer (&self->study, fl_study_unref);
      self->study = fl_study_ref (opening->study);
      g_list_store_splice (self->bugs, 0, g_list_model_get_n_items (G_LIST_MODEL (self->bugs)),
                           opening->items->pdata, opening->items->len);
      g_object_notify_by_pspec (source, properties[PROP_TITLE]);
      fl_session_set_bug (self, opening->first);

      if (opening->bug != NULL)
        fl_study_require_bug (self->study, opening->bug, &error);
    }

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

void
fl_session_open_async (FlSession *self,
                       const char *path,
                       const char *bug,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer data)
{
  g_autoptr (GTask) reading = g_task_new (self, cancellable, on_opened,
                                          g_task_new (self, cancellable, callback, data));
  Opening opening = { ++self->n_openings, g_canonicalize_filename (path, NULL), g_strdup (bug),
                      NULL, g_ptr_array_new_with_free_func (g_object_unref) };

  g_task_set_task_data (reading, g_memdup2 (&opening, sizeof opening), free_opening);
  g_task_run_in_thread (reading, open_in_thread);
}

gboolean
fl_session_open_finish (FlSession *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
fl_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FlSession *self = FL_SESSION (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_take_string (value, self->study != NULL ? g_filename_display_basename (
                                      fl_study_get_folder (self->study))
                                                      : NULL);
      break;
    case PROP_BUG:
      g_value_set_object (value, self->bug);
      break;
    case PROP_FORMULA:
      g_value_set_string (value, fl_formula_get_name (self->formula));
      break;
    case PROP_TIES:
      g_value_set_string (value, fl_tie_rule_names[self->ties]);
      break;
    case PROP_CASE:
      g_value_set_object (value, self->current);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
set_formula (FlSession *self, const char *text)
{
  FlFormula *formula = fl_techniques_parse_formula (
      self->study != NULL ? fl_study_get_folder (self->study) : NULL, text, NULL);

  g_return_if_fail (formula != NULL);

  fl_formula_unref (self->formula);
  self->formula = formula;
  load_case (self);
}

static void
set_ties (FlSession *self, const char *name)
{
  int ties = fl_names_find (fl_tie_rule_names, name);

  g_return_if_fail (ties >= 0);

  self->ties = ties;
  load_case (self);
}

static void
fl_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FlSession *self = FL_SESSION (object);

  switch (id)
    {
    case PROP_BUG:
      fl_session_set_bug (self, g_value_get_object (value));
      break;
    case PROP_FORMULA:
      set_formula (self, g_value_get_string (value));
      break;
    case PROP_TIES:
      set_ties (self, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
fl_session_finalize (GObject *object)
{
  FlSession *self = FL_SESSION (object);

  g_clear_object (&self->loading);
  g_clear_object (&self->current);
  g_clear_object (&self->bug);
  g_object_unref (self->bugs);
  fl_formula_unref (self->formula);
  g_clear_pointer (&self->study, fl_study_unref);

  G_OBJECT_CLASS (fl_session_parent_class)->finalize (object);
}

static void
fl_session_class_init (FlSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fl_session_get_property;
  object_class->set_property = fl_session_set_property;
  object_class->finalize = fl_session_finalize;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, readable);
  properties[PROP_BUG] = g_param_spec_object (
      "bug", NULL, NULL, FL_TYPE_BUG_ITEM, readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_FORMULA] = g_param_spec_string ("formula", NULL, NULL, "ochiai",
                                                  readable | G_PARAM_WRITABLE);
  properties[PROP_TIES] = g_param_spec_string ("ties", NULL, NULL, "average",
                                               readable | G_PARAM_WRITABLE);
  properties[PROP_CASE] = g_param_spec_object ("case", NULL, NULL, FL_TYPE_CASE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
fl_session_init (FlSession *self)
{
  self->bugs = g_list_store_new (FL_TYPE_BUG_ITEM);
  self->formula = fl_formula_new ("ochiai", NULL);
  self->ties = FL_TIES_AVERAGE;
}

FlSession *
fl_session_new (void)
{
  return g_object_new (FL_TYPE_SESSION, NULL);
}

FlStudy *
fl_session_get_study (FlSession *self)
{
  return self->study;
}

GListModel *
fl_session_get_bugs (FlSession *self)
{
  return G_LIST_MODEL (self->bugs);
}

FlBugItem *
fl_session_get_bug (FlSession *self)
{
  return self->bug;
}

FlFormula *
fl_session_get_formula (FlSession *self)
{
  return self->formula;
}

FlTieRule
fl_session_get_ties (FlSession *self)
{
  return self->ties;
}

FlCase *
fl_session_get_case (FlSession *self)
{
  return self->current;
}
