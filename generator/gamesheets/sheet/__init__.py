"""What stands on a sheet, in no language and with no markup."""
