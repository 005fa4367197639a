Include "support/contrary.bb"
Include "helpers.bb"
