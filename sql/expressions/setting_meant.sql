-- The key that a file's cell means: "Time zone" is time_zone.
@setting_meant(written) =
replace(lower($written), ' ', '_')
