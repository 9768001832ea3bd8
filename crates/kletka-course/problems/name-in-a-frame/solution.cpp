#include <iostream>
#include <string>
using namespace std;

int main() {
    string s;
    getline(cin, s);
    int n = s.size();
    string border = "";
    for (int i = 0; i < n + 2; i++) {
        border += '*';
    }
    cout << border << endl;
    cout << "*" + s + "*" << endl;
    cout << border << endl;
}
