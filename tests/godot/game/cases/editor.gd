extends Case


func characters() -> void:
	for pack: String in given.packs:
		report({pack: HubbubPackIndex.scan(pack).get("characters", [])})
