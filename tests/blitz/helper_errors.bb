Include "support/check.bb"
Include "../../include/nwphx.bb"
Graphics3D 160, 120, 0, 2

Function CheckFittersFail(entity, mass#, cause$)
	CheckFails(phxBoxBody(entity, mass), "phxBoxBody", cause)
	CheckFails(phxSphereBody(entity, mass), "phxSphereBody", cause)
	CheckFails(phxCylinderBody(entity, mass), "phxCylinderBody", cause)
	CheckFails(phxConeBody(entity, mass), "phxConeBody", cause)
	CheckFails(phxCapsuleBody(entity, mass), "phxCapsuleBody", cause)
	CheckFails(phxHullBody(entity, mass), "phxHullBody", cause)
	CheckFails(phxMeshBody(entity, mass), "phxMeshBody", cause)
End Function

Topic("there is no world")
CheckFittersFail(CreateCube(), 1, "world")
CheckFails(phxLevelBody(CreateCube()), "phxLevelBody", "world")
CheckFails(phxTerrainBody(CreateTerrain(4)), "phxTerrainBody", "world")

Topic("a model failed to load")
phWorldCreate(0)
missing = LoadMesh("missing.b3d")
CheckFittersFail(missing, 1, "entity is 0")
CheckFails(phxLevelBody(missing), "phxLevelBody", "entity is 0")
CheckFails(phxLevelAdd(missing), "phxLevelAdd", "entity is 0")
CheckFails(phxTerrainBody(missing), "phxTerrainBody", "terrain is 0")

Topic("an entity of the wrong kind")
CheckFittersFail(CreatePivot(), 1, "entity has no ")
CheckFails(phxLevelAdd(CreateMesh()), "phxLevelAdd", "no triangles")
CheckFails(phxTerrainBody(CreateCube()), "phxTerrainBody", "is a Mesh, not a Terrain")
CheckFails(phxPickBody(0, 1, 1), "phxPickBody", "camera is 0")
CheckFails(phxPickBody(CreatePivot(), 1, 1), "phxPickBody", "is a Pivot, not a Camera")
CheckFails(phxDrawDebug(0), "phxDrawDebug", "camera is 0")
CheckFails(phxDrawDebug(CreateLight()), "phxDrawDebug", "is a Light, not a Camera")

Topic("the command refuses")
CheckFittersFail(CreateCube(), -1, "mass")
Check(phWorldGetBodyCount() = 0, "a failure leaves a body")

Topic("a level without triangles is empty, and says so")
pivot = CreatePivot()
level = phxLevelBody(pivot)
CheckError("phxLevelBody", "no triangles")
Check(phBodyGetEntity(level) = pivot, "there is no level")

Topic("a pose that cannot be copied moves nothing")
Arrange(pivot, 1, 2, 3, 0, 0, 0)
phBodyDestroy(level)
CheckFails(phxPoseEntity(pivot, level), "phxPoseEntity", "body " + level + " does not exist")
CheckAt(pivot, 1, 2, 3, "the pivot")
CheckFails(phxPoseBody(level, pivot), "phxPoseBody", "body " + level + " does not exist")
body = phBodyCreateNull(1)
CheckFails(phxPoseEntity(0, body), "phxPoseEntity", "entity is 0")
CheckFails(phxPoseBody(body, 0), "phxPoseBody", "entity is 0")

Topic("a helper that succeeds leaves an earlier error to be read")
phReportError("LoadLevel", "the file is missing")
phxCapsuleBody(CreateCube(), 1)
phxLevelBody(CreateCube())
CheckError("LoadLevel", "the file is missing")

Finish()
