; Runs with the other nwphx.decls, and has newton.bb after nwphx.bb and Graphics3D.
Include "support/check.bb"
Include "support/both_worlds.bb"
Graphics3D 160, 120, 0, 2
Include "../../include/nwphx.bb"
Include "../../include/newton.bb"

CheckBothWorlds()
Finish()
