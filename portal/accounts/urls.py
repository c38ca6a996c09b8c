from django.urls import path

from portal.accounts import views

app_name = "accounts"
urlpatterns = [
    path("", views.account, name="account"),
    path("signup/", views.sign_up, name="signup"),
    path("login/", views.sign_in, name="login"),
    path("logout/", views.sign_out, name="logout"),
    path("recover/", views.recover, name="recover"),
    path("recovery-code/", views.recovery_code, name="recovery_code"),
    path("password/", views.change_password, name="password"),
    path("delete/", views.delete, name="delete"),
    path("preview/", views.preview, name="preview"),
]
