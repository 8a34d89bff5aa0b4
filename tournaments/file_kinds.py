from tournaments.apps import feature_modules

KINDS = [kind for module in feature_modules("file_kinds") for kind in module.KINDS]
