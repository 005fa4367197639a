; Included before a test, this runs it in an old game's world, with each option of shapes and joints at its other value.

phSetOption("round_axis", "x")
phSetOption("terrain_order", "xz")
phSetOption("joint_angles", "radians")

Function phWorldCreate(plane)
	Local options$ = phGetOption("round_axis") + " " + phGetOption("terrain_order") + " " + phGetOption("joint_angles")
	options = options + " " + phGetOption("capsule_height") + " " + phGetOption("level_sides")
	Check(options = "x xz radians auto one", "the options are left as " + options)
	phWorldCreateWithKey(plane, "")
End Function
