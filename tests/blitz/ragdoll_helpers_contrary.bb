Include "support/contrary.bb"
Include "ragdoll_helpers.bb"
