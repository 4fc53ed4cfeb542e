set(features audio check crypto draft edit keyservice layouts new_song pack release slicing tempo)
list(TRANSFORM features REPLACE ".+" "$<TARGET_NAME_IF_EXISTS:cw_\\0>")
chartwright_program(chartwright-cli CORE cw_storage ${features})
