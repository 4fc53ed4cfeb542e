# The layers of docs/architecture.md, each with its folders; `parent/*` is all that no layer names.
# A folder may link the layers that its own stands ON, and all below those. Folders of one layer may link
# each other only if it is MUTUAL, and never in a circle. Only a GUI layer may link more of Qt than QtCore.

chartwright_layer(model core/model)
chartwright_layer(base core/io core/crypto ON model)
chartwright_layer(edit core/edit ON base)
chartwright_layer(audio core/audio ON base)
chartwright_layer(format_base core/formats core/formats/common core/formats/importing ON base MUTUAL)
chartwright_layer(formats core/formats/* ON format_base)
chartwright_layer(clipboard core/formats/clipboard ON formats)
chartwright_layer(storage core/storage ON edit audio formats)
chartwright_layer(tools core/* ON storage clipboard MUTUAL)

chartwright_layer(session ui/language ui/theme ui/session ON edit MUTUAL GUI)
chartwright_layer(window ui/timeline ui/window ON session MUTUAL GUI)
chartwright_layer(features ui/* ON tools window MUTUAL GUI)

chartwright_layer(editor ui/features app/editor ON features MUTUAL GUI)
chartwright_layer(terminal app/* ON tools MUTUAL)
