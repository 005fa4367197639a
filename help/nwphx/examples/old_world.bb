phWorldCreate 1

phWorldCreateWithKey 0, "any text"
Print "Volume with a key: " + phBodyGetVolume(phBodyCreateCapsule(0.5, 2, 1))
phWorldCreateWithoutKey 0
Print "Volume without: " + phBodyGetVolume(phBodyCreateCapsule(0.5, 2, 1))

WaitKey
phWorldDestroy
End
