class_name DemoPurse
extends Node
## The player's gold and goods, which are the game's own: characters only ask, through effects.

var gold := 50
var goods := PackedStringArray()

var _hud: DemoHud


func _init(hud: DemoHud) -> void:
	_hud = hud


func _ready() -> void:
	Hubbub.effect_requested.connect(_on_effect_requested)
	_publish()


func _on_effect_requested(effect: HubbubEffect) -> void:
	if effect.name == &"sale":
		_buy(effect)
	elif effect.name == &"reward":
		gold += int(effect.args.get("gold", 0))
		_hud.announce("Your reward: %d gold." % int(effect.args.get("gold", 0)))
		_publish()
	else:
		_hud.announce_effect(effect)


func _buy(effect: HubbubEffect) -> void:
	var price := roundi(float(effect.args.price))
	var item := str(effect.args.get("item", "goods"))
	if price > gold:
		effect.refuse("too little gold")
		_hud.announce("You have only %d gold." % gold)
		return
	gold -= price
	goods.append(item)
	_hud.announce("Bought: %s, for %d gold." % [item, price])
	_publish()


func _publish() -> void:
	Hubbub.set_variable("gold", gold)
	_hud.show_status("  ·  ".join(PackedStringArray(["%d gold" % gold]) + goods))
