/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-git.h"
#include "git/fl-merge-message.h"
#include "git/fl-repository.h"

/* Commits stay in memory once they are read, linked to their parents, so that many walks through
 * one history cost little more than one. */
typedef struct _FlCommitNode FlCommitNode;

struct _FlCommitNode
{
  git_oid id;
  git_oid tree;
  guint number; /* from 0, in the order in which the commits were first heard of */
  FlTime authored;
  FlTime committed;
  guint committer; /* a hash of the committer's address */
  gboolean loaded; /* until then only the id is set */
  gboolean cut;    /* a shallow clone ends here, so it seems to have no parents */
  guint n_parents;
  FlCommitNode **parents;
  FlMergeKind merge_kind; /* if it has two parents */
  FlCommitNode
      *main_parent; /* the one that continues a main line, once the commit is known to be on one */
};

/* A list in which other files cache what they compute about the repository. */
GData **fl_repository_get_data (FlRepository *self);

git_repository *fl_repository_get_git (FlRepository *self);

/* A repository for a submodule of @parent, whose address is @url. It takes over @git. */
FlRepository *fl_repository_new_within (FlRepository *parent,
                                        git_repository *git,
                                        const char *url,
                                        GError **error);

/* Where it was cloned from, or else its own path. */
const char *fl_repository_get_origin (FlRepository *self);

/* As fl_clone_describe_checkout(). */
const char *fl_repository_describe_checkout (FlRepository *self);

/* Gets @commit from @url, which from now on is also asked for whatever else is missing. */
gboolean fl_repository_fetch_commit (FlRepository *self,
                                     const char *url,
                                     const char *commit,
                                     GError **error);

/* If this is a partial clone, fetches in one request each git_oid of @ids that it lacks. */
gboolean fl_repository_fetch (FlRepository *self, GArray *ids, GError **error);
gboolean fl_repository_has_object (FlRepository *self, const git_oid *id);

/* As fl_git_check(), for this repository. */
gboolean fl_repository_check (FlRepository *self, int status, GError **error);

/* The loaded node of the commit with this full id. */
FlCommitNode *fl_repository_get_node (FlRepository *self, const char *id, GError **error);
gboolean fl_repository_load_node (FlRepository *self, FlCommitNode *node, GError **error);
FlCommit *fl_repository_describe (FlRepository *self, FlCommitNode *node, GError **error);
guint fl_repository_count_nodes (FlRepository *self);

/* As fl_repository_resolve(), but gives the loaded node. */
FlCommitNode *fl_repository_resolve_node (FlRepository *self, const char *revision, GError **error);

/* The loaded nodes of @revision and its ancestors, each after its parents and otherwise the oldest
 * first. It leaves out those that are in the set @seen, and adds the others to it. */
GPtrArray *fl_repository_list_ancestors (FlRepository *self,
                                         const char *revision,
                                         GHashTable *seen,
                                         GError **error);

/* These read the object that stands for @id, which is another one if a replace ref says so. */
git_commit *fl_repository_read_commit (FlRepository *self, const git_oid *id, GError **error);
git_tree *fl_repository_read_tree (FlRepository *self, const git_oid *id, GError **error);
GBytes *fl_repository_read_blob (FlRepository *self, const git_oid *id, GError **error);

/* Calls @func for each file, link and submodule of the tree @id that the tree @except (nullable)
 * lacks, or has with other contents. @path lasts only for the call. */
typedef void (*FlFileFunc) (const char *path,
                            const git_oid *blob,
                            git_filemode_t mode,
                            gpointer data);
gboolean fl_repository_list_files (FlRepository *self,
                                   const git_oid *id,
                                   const git_oid *except,
                                   FlFileFunc func,
                                   gpointer data,
                                   GError **error);
