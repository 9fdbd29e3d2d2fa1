/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "techniques/fl-bm25.h"

#include <math.h>

/* The usual constants: how fast repetitions stop counting, and how much a text's length matters. */
#define K1 1.2
#define B 0.75

/* Its terms are those from @first up to @end of all the counts. */
typedef struct
{
  guint first;
  guint end;
  guint n_words;
} Text;

struct _FlBm25
{
  FlQuery *query;
  GArray *texts;
  GArray *counts; /* (element-type FlTermCount) */
  guint64 n_words;
  double *weights; /* of each term, once the texts are scored */
};

FlBm25 *
fl_bm25_new (FlQuery *query)
{
  FlBm25 *self = g_new (FlBm25, 1);

  *self = (FlBm25){ query, g_array_new (FALSE, FALSE, sizeof (Text)),
                    g_array_new (FALSE, FALSE, sizeof (FlTermCount)),
                    .weights = g_new0 (double, fl_query_get_n_terms (query) + 1) };

  return self;
}

void
fl_bm25_free (FlBm25 *self)
{
  g_array_unref (self->texts);
  g_array_unref (self->counts);
  g_free (self->weights);
  g_free (self);
}

guint
fl_bm25_add (FlBm25 *self, const char *start, const char *end)
{
  Text text = { self->counts->len };

  text.n_words = fl_query_count_terms (self->query, start, end, self->counts);
  text.end = self->counts->len;
  self->n_words += text.n_words;

  return g_array_append_val (self->texts, text)->len - 1;
}

static double
score_term (FlBm25 *self, const Text *text, guint index)
{
  const FlTermCount *term = &g_array_index (self->counts, FlTermCount, index);
  double length = text->n_words / ((double) self->n_words / self->texts->len);

  return self->weights[term->term] * term->count / (term->count + K1 * (1 - B + B * length));
}

double *
fl_bm25_score (FlBm25 *self)
{
  g_autofree guint *n_texts = g_new0 (guint, fl_query_get_n_terms (self->query) + 1);
  double *scores = g_new0 (double, self->texts->len + 1);
  double best = 0;

  for (guint i = 0; i < self->counts->len; i++)
    n_texts[g_array_index (self->counts, FlTermCount, i).term]++;
  for (guint term = 0; term < fl_query_get_n_terms (self->query); term++)
    self->weights[term] = fl_query_get_weight (self->query, term)
                          * log (
                              1 + (self->texts->len - n_texts[term] + 0.5) / (n_texts[term] + 0.5));

  for (guint i = 0; i < self->texts->len; i++)
    {
      const Text *text = &g_array_index (self->texts, Text, i);

      for (guint j = text->first; j < text->end; j++)
        scores[i] += score_term (self, text, j);
      best = MAX (best, scores[i]);
    }

  for (guint i = 0; i < self->texts->len && best > 0; i++)
    scores[i] /= best;

  return scores;
}

char *
fl_bm25_list_best_terms (FlBm25 *self, guint index, guint most)
{
  const Text *text = &g_array_index (self->texts, Text, index);
  g_autofree gboolean *is_listed = g_new0 (gboolean, text->end - text->first + 1);
  GString *list = g_string_new (NULL);

  for (guint count = 0; count < MIN (most, text->end - text->first); count++)
    {
      guint best = text->end;

      for (guint i = text->first; i < text->end; i++)
        if (!is_listed[i - text->first]
            && (best == text->end || score_term (self, text, i) > score_term (self, text, best)))
          best = i;

      is_listed[best - text->first] = TRUE;
      g_string_append_printf (
          list, "%s%s", count > 0 ? ", " : "",
          fl_query_get_spelling (self->query,
                                 g_array_index (self->counts, FlTermCount, best).term));
    }

  return g_string_free (list, FALSE);
}
