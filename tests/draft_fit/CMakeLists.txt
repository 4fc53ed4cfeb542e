chartwright_program(chartwright-fit-draft CORE cw_draft cw_storage)
